import type { NetworkAddress } from '@shared/contract/party';
import { range } from '@shared/lists';
import { accept, messageOf, refuse, type Result } from '@shared/result';
import { partyText } from '@shared/text/party';
import { errorCode } from '../storage/disk';
import { lanBind, reachableAddresses } from '../web/addresses';
import { startWebServer, type WebOptions, type WebServer } from '../web/server';
import { GUEST_LIMITS } from './limits';

const ANY_PORT = 0;
const NEIGHBOURS = 10;
/** The host may switch on Wi-Fi or a hotspot after inviting. */
const ADDRESS_CHECK_MS = 3000;

/** Listens on `port`, or else one close to it, or else any. */
async function listenNear(
  port: number,
  options: Pick<WebOptions, 'bind' | 'admit'>,
): Promise<Result<WebServer>> {
  const near = port === ANY_PORT ? [] : range(NEIGHBOURS).map((offset) => Math.min(port + offset, 65535));
  let failure: unknown;
  for (const candidate of [...near, ANY_PORT]) {
    try {
      return accept(await startWebServer({ ...options, port: candidate, limits: GUEST_LIMITS }));
    } catch (error) {
      failure = error;
      // Windows answers EACCES for the ports that it has set aside.
      if (!['EADDRINUSE', 'EACCES'].includes(errorCode(error) ?? '')) break;
    }
  }
  return refuse('cannot-listen', partyText.cannotListen(messageOf(failure)));
}

/** A party's web server, and the addresses at which phones can reach it. */
export class PartyNetwork {
  addresses: NetworkAddress[] = [];
  private server?: WebServer;
  private addressCheck?: NodeJS.Timeout;

  constructor(private readonly changed: () => void) {}

  /** Gives the port that it got. */
  async listen(port: number, admit: WebOptions['admit']): Promise<Result<number>> {
    const bind = lanBind();
    const listening = await listenNear(port, { bind, admit });
    if (!listening.ok) return listening;
    this.server = listening.value;
    this.addresses = reachableAddresses(bind);
    this.addressCheck = setInterval(() => {
      this.addresses = reachableAddresses(bind);
      this.changed();
    }, ADDRESS_CHECK_MS);
    return accept(this.server.port);
  }

  async close(): Promise<void> {
    clearInterval(this.addressCheck);
    await this.server?.close();
  }
}
