import type { GameId, GameTypes } from '@shared/games/types';
import { createRandom } from '@shared/random';
import type { Situation } from './bot';
import { loadBots } from './registry';

/** A situation in a form that can be posted to a worker. */
export interface Position {
  game: GameId;
  view: unknown;
  draft: unknown;
  seed: number;
  earlier?: number;
  recent?: unknown[];
  company?: (string | null)[];
}

const situationOf = ({ view, draft, seed, earlier, recent, company }: Position): Situation<GameTypes> => ({
  view,
  draft,
  random: createRandom(seed),
  budget: {},
  earlier,
  recent,
  company,
});

const lazily =
  <Input, Output>(load: () => Promise<(input: Input) => Output>) =>
  async (input: Input): Promise<Output> =>
    (await load())(input);

/** Everything that a worker thread can be asked. */
export const tasks = {
  decide: async (input: Position & { bot: string }) =>
    (await loadBots(input.game)).decide(input.bot, situationOf(input)),
  advise: async (input: Position & { question: GameTypes['question'] }) =>
    (await loadBots(input.game)).advise(input.question, situationOf(input)),

  judgePuzzle: lazily(async () => (await import('./generals/proof/judge')).judge),
  hintAtPuzzle: lazily(async () => (await import('./generals/proof/judge')).clueFor),
  solvePuzzle: lazily(async () => (await import('./generals/proof/judge')).solve),
  findBlunders: lazily(async () => (await import('./generals/proof/blunders')).findBlunders),

  // The day's challenges.
  dealCase: lazily(async () => (await import('./theory/case/deal')).dealCase),
  checkCaseStep: lazily(async () => (await import('./theory/case/check')).checkStep),
  nudgeCase: lazily(async () => (await import('./theory/case/nudge')).nudgeCase),
  squarePar: lazily(async () => (await import('./scorpion/par')).parOf),
  squareScore: lazily(async () => (await import('./scorpion/par')).scoreOf),

  // A local model's helpers, which need the word data.
  planChain: lazily(async () => (await import('../model/worker/chain')).planChain),
  joinChain: lazily(async () => (await import('../model/worker/chain')).joinChain),
  drawBallot: lazily(async () => (await import('../model/worker/ballot')).drawBallot),
  shortlistPlacements: lazily(async () => (await import('../model/worker/placements')).shortlistPlacements),
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
): Promise<TaskOutput<Name>> {
  return (tasks[name] as (input: TaskInput<Name>) => Promise<TaskOutput<Name>>)(input);
}
