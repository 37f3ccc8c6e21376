import { range, sum } from '@shared/lists';

/**
 * Trust from an exam's marks. It is 0 up to the mark that guessing beats once in 100 sittings, 0.1 at the mark that
 * guessing beats once in 2,000, and rises evenly from there to full marks.
 */
const LUCKY = { chance: 1 / 100, deviations: 2.33 };
const FLUKE = { chance: 1 / 2000, deviations: 3.3 };
const FLUKE_TRUST = 0.1;
/** A short exam cannot show that a model never errs. */
const FULL_TRUST = 0.9;

function trustAt(mark: number, lucky: number, fluke: number, full: number): number {
  if (mark <= lucky) return 0;
  if (mark <= fluke) return (FLUKE_TRUST * (mark - lucky)) / (fluke - lucky);
  return FLUKE_TRUST + ((FULL_TRUST - FLUKE_TRUST) * (mark - fluke)) / (full - fluke);
}

/** The fewest right answers that guessing beats no more often than `rarity`. */
function markBeaten(questions: number, guess: number, rarity: number): number {
  let exactly = guess ** questions;
  let more = 0;
  for (const right of range(questions + 1).reverse()) {
    if ((more += exactly) > rarity) return right;
    exactly *= (right / (questions - right + 1)) * ((1 - guess) / guess);
  }
  return 0;
}

/**
 * For answers that are right or wrong. `guess` is how often the best blind strategy is right, always giving the same
 * option included, and is above 0. Full marks need 11 questions at a guess of 1/2, 7 at 1/3, 6 at 1/4 and 4 at 1/10.
 */
export function trustFromAnswers(right: readonly boolean[], guess: number): number {
  const beaten = ({ chance }: typeof LUCKY): number => markBeaten(right.length, guess, chance);
  return trustAt(right.filter(Boolean).length, beaten(LUCKY), beaten(FLUKE), right.length);
}

/**
 * For scores that should put good examples above bad ones: every good one is compared with every bad one (the
 * Mann-Whitney test). Null, for no answer, loses all its comparisons. Full marks need 8 of each.
 */
export function trustFromScores(good: readonly (number | null)[], bad: readonly (number | null)[]): number {
  const highs = good.map((score) => score ?? -Infinity);
  const lows = bad.map((score) => score ?? Infinity);
  const wins = sum(highs.flatMap((high) => lows.map((low) => (high === low ? 0.5 : Number(high > low)))));

  const all = [...highs, ...lows];
  const pairs = highs.length * lows.length;
  // Tied scores leave luck less room.
  const ties = sum(all.map((score) => all.filter((other) => other === score).length ** 2 - 1));
  const spread = Math.sqrt((pairs / 12) * (all.length + 1 - ties / (all.length * (all.length - 1))));
  const beaten = ({ deviations }: typeof LUCKY): number => pairs / 2 + deviations * spread + 0.5;
  return pairs > 0 ? trustAt(wins, beaten(LUCKY), beaten(FLUKE), pairs) : 0;
}
