import { randomInt } from 'node:crypto';
import { seedFrom } from '@shared/random';

/** On an unseeded table each use gets fresh entropy, so nothing that was seen predicts what comes next. */
export const seedFor = (tableSeed: number | undefined, ...use: (string | number)[]): number =>
  tableSeed === undefined ? randomInt(2 ** 32) : seedFrom(tableSeed, ...use);
