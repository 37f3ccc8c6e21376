import type { Rank, Suit } from '@shared/games/generals/cards';

/** Each fits a box of 20 units centred on the origin. */
export const SUIT_PATHS: Record<Suit, string> = {
  S: 'M0-10C2-6 8.6-2.6 8.6 2.2c0 4.4-5.4 5.6-7.7 2C1 7 2 8.8 3.6 10h-7.2C-2 8.8-1 7-.9 4.2c-2.3 3.6-7.7 2.4-7.7-2C-8.6-2.6-2-6 0-10Z',
  H: 'M0 9.6C-2.4 5-9.2 1-9.2-4c0-6 7.6-7 9.2-1 1.6-6 9.2-5 9.2 1C9.2 1 2.4 5 0 9.6Z',
  C: 'M-2.3-1.5a4.5 4.5 0 1 1 4.6 0A4.5 4.5 0 1 1 .9 4C1 7 2 8.8 3.6 10h-7.2C-2 8.8-1 7-.9 4a4.5 4.5 0 1 1-1.4-5.5Z',
  D: 'M0-10Q3.4-4.4 7.8 0 3.4 4.4 0 10-3.4 4.4-7.8 0-3.4-4.4 0-10Z',
};

type Pip = [x: number, y: number];

const pair = (y: number): Pip[] => [
  [-1, y],
  [1, y],
];
const corners = [...pair(-1), ...pair(1)];
const six = [...corners, ...pair(0)];
const eight = [...corners, ...pair(-1 / 3), ...pair(1 / 3)];
const middle = (...ys: number[]): Pip[] => ys.map((y) => [0, y]);

/** The traditional layouts, from -1 to 1 each way. */
export const PIPS: Partial<Record<Rank, Pip[]>> = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: corners,
  5: [...corners, ...middle(0)],
  6: six,
  7: [...six, ...middle(-0.5)],
  8: [...six, ...middle(-0.5, 0.5)],
  9: [...eight, ...middle(0)],
  10: [...eight, ...middle(-2 / 3, 2 / 3)],
};

/** A general's star, in the same box as the suits. */
export const STAR_PATH = 'M0-10 2.5-3.2 9.8-3 4 1.4 6 8.4 0 4.3-6 8.4-4 1.4-9.8-3-2.5-3.2Z';
