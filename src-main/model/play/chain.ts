import { z } from 'zod';
import type { PersonalityId } from '@shared/games/theory/bots';
import type { Task } from '@shared/games/theory/contract';
import { at, range } from '@shared/lists';
import { seedFrom } from '@shared/random';
import type { Thinker } from '../../bots/thinker';
import type { Ask, Question } from '../question';
import type { JoinedChain } from '../worker/chain';

const STYLES: Record<PersonalityId, string> = {
  plain: 'everyday things',
  punster: 'puns and sound-alikes',
  rambler: 'surprising detours',
  fan: 'films, TV and pop stars',
  scholar: 'myth, history and science',
  paranoid: 'spies and cover-ups',
};

const legQuestion = (from: string, to: string, style: string, seed: number): Question<string[]> => ({
  system:
    'Play word association. Give 2 to 4 new words that lead from one thing to another. ' +
    'Each word must bring the next to mind. No sentences.',
  examples: [
    [{ style: STYLES.plain, from: 'cow', to: 'mouse' }, ['milk', 'cheese']],
    [{ style: STYLES.scholar, from: 'thunder', to: 'salad' }, ['zeus', 'greece', 'olive']],
    [{ style: STYLES.punster, from: 'moon', to: 'chess' }, ['dark', 'night', 'knight']],
  ],
  data: { style, from: from.toLowerCase(), to: to.toLowerCase() },
  field: 'words',
  format: { type: 'array', items: { type: 'string', minLength: 2, maxLength: 24 }, minItems: 2, maxItems: 4 },
  schema: z.array(z.string()).min(1),
  maxTokens: 120,
  temperature: 0.7,
  seed,
});

export interface ChainOrder {
  /** `default` takes its personality from `turn`. */
  bot: string;
  turn: number;
  task: Task;
  seed: number;
}

/** The graph picks the order of the imposed words, the model writes each leg, and the graph closes any gaps. */
export async function writeChain(
  ask: Ask,
  thinker: Thinker,
  order: ChainOrder,
  signal?: AbortSignal,
): Promise<JoinedChain> {
  const { stops, personality } = await thinker.run('planChain', order, signal);
  const legs: string[][] = [];
  for (const leg of range(stops.length - 1)) {
    const question = legQuestion(
      at(stops, leg),
      at(stops, leg + 1),
      STYLES[personality],
      seedFrom(order.seed, leg) >>> 1,
    );
    legs.push((await ask(question))?.value ?? []);
  }
  return thinker.run('joinChain', { ...order, stops, legs }, signal);
}
