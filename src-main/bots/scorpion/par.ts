import type { Stock } from '@shared/cards';
import type { ScorpionOptions, ScorpionView } from '@shared/games/scorpion/contract';
import { fillSquare } from './square';
import { verdictOn } from './verdict';

/** The editor's score for a square, and the sense of each of its headlines. */
export function scoreOf(square: Pick<ScorpionView, 'grid' | 'headlines'>) {
  const { score, articles } = verdictOn(square);
  return { score, lines: articles.map(({ direction, sense }) => ({ direction, sense })) };
}

/** What the Staff Reporter scores alone with these cards. Its search is bounded by work, so every computer agrees. */
export const parOf = (deal: { cards: Stock; options: ScorpionOptions; seed: number }): number =>
  verdictOn(fillSquare({ seats: ['default'], ...deal })).score;
