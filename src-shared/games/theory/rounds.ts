import type { Options } from './contract';

type Length = Pick<Options, 'rounds'>;

/** Everyone is Architect once, or twice with three players. */
export const publishedRounds = (seatCount: number): number => (seatCount === 3 ? 6 : seatCount);

export const roundCount = (seatCount: number, { rounds }: Length): number =>
  rounds ?? publishedRounds(seatCount);

/** The published pot is worth about half a token a player to its Architect, which is fair only if all get as many turns. */
export const hasSmallPot = (seatCount: number, options: Length): boolean =>
  roundCount(seatCount, options) % seatCount !== 0;
