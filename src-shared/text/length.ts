import type { Size } from '../games/scorpion/constants';

const minutes = (count: number): string => `${count} ${count === 1 ? 'minute' : 'minutes'}`;
const wholeMinutes = (seconds: number): number => Math.max(1, Math.round(seconds / 60));

export const durationText = (seconds: number): string =>
  seconds % 60 === 0 ? minutes(seconds / 60) : `${seconds} seconds`;

export const lengthText = {
  estimate: (seconds: number) => `About ${minutes(wholeMinutes(seconds))}`,
  suits: (heads: number) => (heads === 1 ? 'A good length for one.' : `A good length for ${heads}.`),
  take: (choice: string, seconds: number) => `Try ${choice} (${wholeMinutes(seconds)} min)`,
  rounds: (count: number) => `${count} ${count === 1 ? 'round' : 'rounds'}`,
  timed: (rounds: string, seconds: number) => `${rounds}, ${durationText(seconds)} to write`,
  square: (size: Size) => `${size}×${size}`,
};
