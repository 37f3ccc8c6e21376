import type { GameId, GameTypes } from '@shared/games/types';
import type { KeptWork } from '@shared/model-work';
import type { Fact } from '@shared/knowledge';
import { createRandom } from '@shared/random';
import { knowing } from '../words/knowledge';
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
  kept?: KeptWork;
  /** Any task whose input has this is done `knowing` it. */
  knowledge?: Fact[];
}

const situationOf = ({
  view,
  draft,
  seed,
  earlier,
  recent,
  company,
  kept,
}: Position): Situation<GameTypes> => ({
  view,
  draft,
  random: createRandom(seed),
  budget: {},
  earlier,
  recent,
  company,
  kept,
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

  readNote: lazily(async () => (await import('./theory/notes/read')).readNote),
  freshIdeas: lazily(async () => (await import('./theory/notes/read')).freshIdeas),

  // The day's challenges.
  dealCase: lazily(async () => (await import('./theory/case/deal')).dealCase),
  checkCaseStep: lazily(async () => (await import('./theory/case/check')).checkStep),
  nudgeCase: lazily(async () => (await import('./theory/case/nudge')).nudgeCase),
  squarePar: lazily(async () => (await import('./scorpion/par')).parOf),
  squareScore: lazily(async () => (await import('./scorpion/par')).scoreOf),

  // A local model's helpers, which need the word data.
  draftList: lazily(async () => (await import('./theory/chain')).draftList),
  findStrangers: lazily(async () => (await import('./theory/assisted/list-plan')).findStrangers),
  factsFrom: lazily(async () => (await import('./theory/assisted/briefing')).factsFrom),
  findLegs: lazily(async () => (await import('./theory/assisted/list-plan')).findLegs),
  chooseList: lazily(async () => (await import('./theory/assisted/list-contest')).chooseList),
  markLegs: lazily(async () => (await import('./theory/assisted/list-entries')).markLegs),
  findDoubts: lazily(async () => (await import('./theory/assisted/study')).findDoubts),
  findTopics: lazily(async () => (await import('./theory/assisted/study')).findTopics),
  weighLists: lazily(async () => (await import('./theory/assisted/study')).weighLists),
  shortlistPlacements: lazily(
    async () => (await import('./scorpion/assisted/placements')).shortlistPlacements,
  ),
  briefStory: lazily(async () => (await import('./scorpion/assisted/briefs')).briefStory),
  briefPaper: lazily(async () => (await import('./scorpion/assisted/briefs')).briefPaper),
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0] &
  Pick<Position, 'knowledge'>;
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;

export function runTask<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
): Promise<TaskOutput<Name>> {
  const task = tasks[name] as (input: TaskInput<Name>) => Promise<TaskOutput<Name>>;
  return knowing(input?.knowledge, () => task(input));
}
