export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** For an index that must exist: a miss is a bug, so it throws. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

/** The first item with the highest score. */
export function maxBy<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  const best = scores.reduce((leader, value, index) => (value > at(scores, leader) ? index : leader), 0);
  return at(items, best);
}

/** Lays the weights end to end, and finds the one that lies a share of the way along, from 0 up to but not 1. */
export function indexAt(weights: readonly number[], share: number): number {
  let rest = share * sum(weights);
  const index = weights.findIndex((weight) => (rest -= weight) < 0);
  return index < 0 ? weights.findLastIndex((weight) => weight > 0) : index;
}
