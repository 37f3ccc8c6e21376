import { at } from '@shared/lists';

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return at(sorted, Math.min(sorted.length - 1, Math.floor(share * sorted.length)));
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** A share with its 95% Wilson interval. */
export function shareWithInterval(hits: number, trials: number): string {
  const z = 1.96;
  const share = hits / trials;
  const scale = 1 + z ** 2 / trials;
  const centre = (share + z ** 2 / (2 * trials)) / scale;
  const margin = (z * Math.sqrt((share * (1 - share)) / trials + z ** 2 / (4 * trials ** 2))) / scale;
  return `${percent(share)} (${percent(centre - margin)} to ${percent(centre + margin)})`;
}
