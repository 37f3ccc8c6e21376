import { MAX_HOST_MESSAGE_BYTES } from '@shared/contract/socket';
import type { Host } from './host';
import { hostCaller } from '../service/service';
import { lanBind, reachableAddresses } from '../web/addresses';
import type { ChannelLimits } from '../web/channel';
import { startWebServer } from '../web/server';
import { hashOf, newToken } from '../web/tokens';

const LOOPBACK = '127.0.0.1';

/** Wide enough for a large deck and a long replay. */
const HOST_LIMITS: ChannelLimits = {
  messageBytes: MAX_HOST_MESSAGE_BYTES,
  messageValues: 1_000_000,
  replyBytes: 128 * 2 ** 20,
  messages: { burst: 5000, perSecond: 2000 },
  pending: 1000,
  unreadBytes: 256 * 2 ** 20,
};

export interface Serving {
  /** Whoever opens one of these is the host. The first works on this computer. */
  addresses: string[];
  close(): Promise<void>;
}

/** Serves the whole app to a browser. */
export async function serveHost(host: Host, { port, lan }: { port: number; lan: boolean }): Promise<Serving> {
  const token = newToken();
  const bind = lan ? lanBind() : LOOPBACK;
  const server = await startWebServer({
    port,
    bind,
    limits: HOST_LIMITS,
    admit: (request) =>
      hashOf(request.token) === hashOf(token)
        ? (channel) => host.connect(hostCaller((event) => channel.send(event)))
        : 403,
  });
  const others = lan ? reachableAddresses(bind).map(({ address }) => address) : [];
  const names = new Set([bind === '0.0.0.0' ? LOOPBACK : bind, ...others]);
  return {
    addresses: [...names].map((name) => `http://${name}:${server.port}/?token=${token}`),
    close: server.close,
  };
}
