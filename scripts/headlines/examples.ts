import { readdirSync, readFileSync } from 'node:fs';
import { resourcePath } from '@main/resources';
import { seedFrom, type Random } from '@shared/random';

const HELD_OUT_ONE_IN = 8;

/** One headline a line, as its words. */
export const readHeadlines = (path: string): string[][] =>
  readFileSync(path, 'utf8')
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter((words) => new Set(words).size > 1);

/** The model-written examples. The held-out part is never trained on, so it measures the shipped editor. */
export function readExamples(): { training: string[][]; heldOut: string[][] } {
  const folder = resourcePath('headlines', 'examples');
  const all = readdirSync(folder)
    .sort()
    .flatMap((file) => readHeadlines(resourcePath('headlines', 'examples', file)));
  const isHeldOut = (words: string[]): boolean => seedFrom(...words) % HELD_OUT_ONE_IN === 0;
  return { training: all.filter((words) => !isHeldOut(words)), heldOut: all.filter(isHeldOut) };
}

/** Any order but the given one. The items must not all be alike. */
export function disorder<T>(items: readonly T[], random: Random): T[] {
  for (;;) {
    const order = random.shuffled(items);
    if (order.some((item, index) => item !== items[index])) return order;
  }
}
