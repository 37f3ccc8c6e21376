import { fillSquare } from '@main/bots/scorpion/square';
import type { Stock } from '@shared/cards';
import { optionsSchema, type ScorpionOptions, type ScorpionView } from '@shared/games/scorpion/contract';

export interface Played {
  view: ScorpionView;
  /** How long the bots thought in each turn, over both of its cards. */
  turnMs: number[];
  /** The same in processor time, which other programs on the machine do not inflate. */
  turnCpuMs: number[];
}

export function playSquare(
  seats: readonly string[],
  seed: number,
  given: Partial<ScorpionOptions> = {},
  cards: Partial<Stock> = {},
): Played {
  const turnMs: number[] = [];
  const turnCpuMs: number[] = [];
  const view = fillSquare({
    seats,
    seed,
    options: optionsSchema.parse(given),
    cards,
    around(decide, { turn }) {
      const started = performance.now();
      const usage = process.cpuUsage();
      const action = decide();
      turnMs[turn - 1] = (turnMs[turn - 1] ?? 0) + performance.now() - started;
      const { user, system } = process.cpuUsage(usage);
      turnCpuMs[turn - 1] = (turnCpuMs[turn - 1] ?? 0) + (user + system) / 1000;
      return action;
    },
  });
  return { view, turnMs, turnCpuMs };
}
