import type { ActionOf } from '@shared/games/scorpion/contract';
import { at } from '@shared/lists';
import { createRandom } from '@shared/random';
import { bestPlacements } from '../../bots/scorpion';
import type { ScorpionOrder } from '../play/scorpion';

export interface Shortlist {
  best: ActionOf<'place'>;
  /** Best first. Each makes a headline, and no two read alike. */
  options: { action: ActionOf<'place'>; headlines: string[] }[];
}

export function shortlistPlacements({
  bot,
  view,
  seed,
  count,
}: ScorpionOrder & { count: number }): Shortlist {
  const candidates = bestPlacements(bot, view, createRandom(seed), 2 * count).map(
    ({ action, headlines }) => ({
      action,
      headlines: headlines.map(({ text }) => text),
    }),
  );
  const readings = candidates.map(({ headlines }) => headlines.join('\n'));
  const options = candidates.filter(
    ({ headlines }, index) => headlines.length > 0 && readings.indexOf(at(readings, index)) === index,
  );
  return { best: at(candidates, 0).action, options: options.slice(0, count) };
}
