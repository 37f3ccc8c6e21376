import { range } from '@shared/lists';
import type { Random } from '@shared/random';
import { CARDS, RANK_COUNT } from './cards';
import type { Evaluation } from './evaluation';
import { chanceOf } from './network';
import { opening } from './position';

const OPENINGS = 1000;

/** Each rank's place as a Paratrooper, from 0 for the worst, by the evaluation of openings from both seats. */
export function rankParatroopers(evaluation: Evaluation, random: Random): number[] {
  const worth = new Float64Array(RANK_COUNT);
  for (let deal = 0; deal < OPENINGS; deal++) {
    const cards = random.shuffled(CARDS);
    for (const card of range(RANK_COUNT)) {
      const [other = 0, ...rest] = cards.filter((each) => each !== card);
      const starting = chanceOf(evaluation.score(opening([card, other, ...rest])));
      worth[card]! += starting - chanceOf(evaluation.score(opening([other, card, ...rest])));
    }
  }
  return Array.from(worth, (own) => worth.filter((other) => other < own).length);
}
