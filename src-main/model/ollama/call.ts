import { Ollama } from 'ollama/browser';
import { z } from 'zod';
import { messageOf } from '@shared/result';
import { Fault } from '../fault';

const MAX_DETAIL = 200;

async function refusalOf(response: Response): Promise<Fault> {
  const body = z.object({ error: z.string() }).safeParse(await response.json().catch(() => null));
  const detail = body.data?.error.slice(0, MAX_DETAIL) ?? `status ${response.status}`;
  return new Fault(response.status === 404 ? 'missing' : 'failed', detail);
}

function faultOf(error: unknown): Fault {
  if (error instanceof Fault) return error;
  const lostConnection = error instanceof TypeError && error.cause !== undefined;
  return new Fault(lostConnection ? 'absent' : 'failed', messageOf(error).slice(0, MAX_DETAIL));
}

/**
 * Throws a `Fault`, or the signal's reason. Each call gets a client of its own, because the library's `abort` misses
 * unstreamed calls and streams that still await their headers.
 */
export async function call<T>(
  address: string,
  signal: AbortSignal,
  work: (client: Ollama) => Promise<T>,
): Promise<T> {
  const client = new Ollama({
    host: address,
    async fetch(url, init) {
      // Following a redirect could take a prompt to another machine.
      const response = await fetch(url, { ...init, signal, redirect: 'manual' });
      // The library prints to stdout about some errors, which would break the engine's protocol.
      if (!response.ok) throw await refusalOf(response);
      return response;
    },
  });
  try {
    return await work(client);
  } catch (error) {
    throw signal.aborted ? signal.reason : faultOf(error);
  }
}
