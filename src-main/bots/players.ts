import type { Activity, Occupant, Source } from '@shared/contract/snapshot';
import type { GameId, GameTypes, Prompt } from '@shared/games/types';
import { AnswerMemory } from './answer-memory';
import type { Position } from './tasks';
import type { Thinker } from './thinker';

export type BotOccupant = Extract<Occupant, { kind: 'bot' }>;

export interface Decision {
  action: unknown;
  source?: Source;
}

export interface Errand extends Position {
  /** Aborted when the answer is no longer wanted. */
  signal: AbortSignal;
  /** Set for a guest, who may not reach a model. */
  builtInOnly?: boolean;
}

/** Whoever answers for bot seats and gives advice. */
export interface Players {
  /** A table has opened or changed hands. `signal` is aborted when it closes. */
  prepare(game: GameId, bots: BotOccupant[], signal: AbortSignal): void;
  decide(
    bot: BotOccupant,
    prompt: Prompt,
    errand: Errand,
    report: (activity: Activity) => void,
  ): Promise<Decision>;
  advise(question: GameTypes['question'], errand: Errand): Promise<unknown>;
}

export function builtInPlayers(thinker: Thinker): Players {
  const answers = new AnswerMemory();
  return {
    prepare() {},
    decide: async ({ bot }, _prompt, { signal, ...position }) => ({
      action: await thinker.run('decide', { ...position, bot }, signal),
    }),
    advise: (question, { signal, builtInOnly, ...position }) => {
      const input = { ...position, question };
      // An unseeded table gives each asking a seed of its own, which is no reason to think again.
      const { seed, ...asked } = input;
      return answers.once(signal, JSON.stringify(asked), () => thinker.run('advise', input, signal));
    },
  };
}
