import { solvingTurns, themesOf } from '@main/bots/generals/proof/setting';
import { lineOf, settingFrom } from '@main/puzzles/notation';
import type { Find } from './miner';

/** A find as a line of the collection, with the themes that the coach's tagger gives it. */
export function tagged({ table, goal, rating }: Find): string {
  const setting = settingFrom(table);
  return lineOf(table, goal, rating, themesOf(setting, solvingTurns(setting, goal)));
}
