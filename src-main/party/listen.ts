import { range } from '@shared/lists';
import { accept, messageOf, refuse, type Result } from '@shared/result';
import { partyText } from '@shared/text/party';
import { errorCode } from '../storage/disk';
import { startWebServer, type WebOptions, type WebServer } from '../web/server';
import { GUEST_LIMITS, USUAL_PORT } from './limits';

const ANY_PORT = 0;
const NEIGHBOURS = 10;

export function preferredPort(): number {
  const chosen = Number.parseInt(process.env.SPARE_SEAT_PARTY_PORT ?? '', 10);
  return chosen >= 0 && chosen <= 65535 ? chosen : USUAL_PORT;
}

/** Listens on `port`, or else one close to it, or else any. */
export async function listenNear(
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
