import type { ActionOf, ScorpionView } from '@shared/games/scorpion/contract';
import type { Fact } from '@shared/knowledge';
import { createRandom } from '@shared/random';
import { bestPlacements, peopleAmong } from '..';
import { understandHeadline } from '../terms';

const SHORTLIST = 3;

export interface Option {
  action: ActionOf<'place'>;
  /** To the built-in bot. A finished line that reads adds 1. */
  value: number;
  /** The lines that it finishes, with the built-in editor's rating. */
  finished: { text: string; sense: number }[];
}

/** Best first, so that the first is the built-in bot's own move. */
export function shortlistPlacements(order: {
  bot: string;
  view: ScorpionView;
  seed: number;
  company?: (string | null)[];
  knowledge?: Fact[];
}): Option[] {
  const { bot, view, seed, company } = order;
  return bestPlacements(bot, view, createRandom(seed), SHORTLIST, peopleAmong(company)).map(
    ({ action, value, headlines }) => ({
      action,
      value,
      finished: headlines
        .filter(({ cards }) => cards.length === view.options.size)
        .map((line) => ({ text: line.text, sense: understandHeadline(line).sense })),
    }),
  );
}
