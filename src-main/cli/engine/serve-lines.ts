import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { z } from 'zod';
import { GAME_IDS, type GameId } from '@shared/games/types';
import { messageOf, refuse, type Result } from '@shared/result';
import { parse } from '@shared/validation';
import { withModels } from './model';
import type { Operation } from './operation';

const MAX_LINE_LENGTH = 1_000_000;

const loaders: Record<GameId, () => Promise<{ operations: Record<string, Operation> }>> = {
  generals: () => import('./generals'),
  scorpion: () => import('./scorpion'),
  theory: () => import('./theory'),
};

async function findOperation(op: string): Promise<Operation | undefined> {
  const game = GAME_IDS.find((id) => op.startsWith(`${id}.`));
  return game && withModels((await loaders[game]()).operations)[op];
}

async function answer(line: string): Promise<Result<object>> {
  if (line.length > MAX_LINE_LENGTH)
    return refuse('too-long', `A line holds at most ${MAX_LINE_LENGTH} characters.`);
  let request: unknown;
  try {
    request = JSON.parse(line.trim());
  } catch (error) {
    return refuse('bad-json', `The line is not JSON: ${messageOf(error)}`);
  }
  const named = parse(z.object({ op: z.string().max(100) }), request);
  if (!named.ok) return named;
  const operation = await findOperation(named.value.op);
  if (!operation) return refuse('unknown-op', `There is no operation called "${named.value.op}".`);
  return operation(request).catch((error: unknown) => refuse('failed', messageOf(error)));
}

/** Splits at line feeds only, and keeps no more of an endless line than it takes to refuse it. */
async function* linesOf(input: Readable): AsyncGenerator<string> {
  let open = '';
  for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
    const [first = '', ...rest] = chunk.split('\n');
    if (open.length <= MAX_LINE_LENGTH) open += first;
    for (const next of rest) {
      yield open;
      open = next;
    }
  }
  yield open;
}

/** One reply for each line that is not blank, in order. */
export async function serveLines(input: Readable, output: Writable): Promise<void> {
  for await (const line of linesOf(input)) {
    if (line.trim() === '') continue;
    const result = await answer(line);
    const flowing = output.write(`${JSON.stringify(result.ok ? result.value : { error: result.error })}\n`);
    if (!flowing) await once(output, 'drain');
  }
}
