import { readFileSync } from 'node:fs';
import type { Goal, Puzzle, Theme } from '@shared/games/generals/puzzles';
import { at } from '@shared/lists';
import { resourcePath } from '../resources';
import { puzzleFrom, type ShippedPuzzle } from './notation';

export interface Wanted {
  goal?: Goal;
  theme?: Theme;
  /** Keeps to the easier half of the rest. */
  easy?: boolean;
}

export const collectionPath = (): string => resourcePath('generals', 'puzzles.tsv');

let loaded: ShippedPuzzle[] | undefined;

/** Read when a puzzle is first wanted. */
export const collection = (): ShippedPuzzle[] =>
  (loaded ??= readFileSync(collectionPath(), 'utf8').split(/\r?\n/).filter(Boolean).map(puzzleFrom));

export const shippedPuzzle = (id: string): ShippedPuzzle | undefined =>
  collection().find((it) => it.id === id);

export function puzzlesOf({ goal, theme, easy }: Wanted): ShippedPuzzle[] {
  const found = collection().filter(
    (it) =>
      (!goal || it.goal === goal) && (!theme || it.goal === theme || it.themes.some((own) => own === theme)),
  );
  if (!easy) return found;
  const median = found.map(({ rating }) => rating).sort((one, other) => one - other)[found.length >> 1] ?? 0;
  return found.filter(({ rating }) => rating <= median);
}

/** The same on every computer. The file is in no telling order, so consecutive seeds go through all without a repeat. */
export function puzzleBySeed(seed: number, wanted: Wanted = {}): ShippedPuzzle {
  const puzzles = puzzlesOf(wanted);
  return at(puzzles, ((Math.trunc(seed) % puzzles.length) + puzzles.length) % puzzles.length);
}

export const publicPuzzle = ({ id, goal, position, paratrooper, seen, source }: Puzzle): Puzzle => ({
  id,
  goal,
  position,
  paratrooper,
  seen,
  ...(source && { source }),
});
