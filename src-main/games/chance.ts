import type { Random } from '@shared/random';
import type { Chance } from './game';

export type Dealt = (string | number)[];

/** Draws at random and notes each result in `dealt`. */
export function liveChance(random: Random, dealt: Dealt = []): Chance {
  return {
    pick(from) {
      const picked = random.pick(from);
      dealt.push(picked);
      return picked;
    },
  };
}

/** Gives back what was dealt before, and throws if the rules could not have dealt it. */
export function replayedChance(dealt: Readonly<Dealt>): Chance {
  let next = 0;
  return {
    pick(from) {
      const recorded = dealt[next++];
      const picked = from.find((candidate) => candidate === recorded);
      if (picked === undefined) throw new Error(`The recorded draw ${String(recorded)} is not possible here`);
      return picked;
    },
  };
}
