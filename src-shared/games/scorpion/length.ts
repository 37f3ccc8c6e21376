import { range, sum } from '../../lists';
import { BEAT_MS } from '../../preferences';
import type { Gathering, Length } from '../length';
import { DEFAULT_SIZE, OPENING_BEATS } from './constants';
import type { ScorpionOptions } from './contract';

/** The seconds allowed for a person to lay a card, talk included, and for the table to read a printed headline. */
export const ALLOWANCES = { card: 40, headline: 5 };
/** A square suits a table where it gives everyone this many turns. */
const TURNS_EACH = 3;

function secondsFor(
  { size = DEFAULT_SIZE }: Partial<ScorpionOptions>,
  { occupants, pace }: Gathering,
): number {
  const cards = range(size ** 2).map((card) => {
    const isBots = occupants[Math.floor(card / 2) % occupants.length]?.kind === 'bot';
    return isBots ? ((card % 2 === 0 ? OPENING_BEATS : 1) * BEAT_MS[pace]) / 1000 : ALLOWANCES.card;
  });
  return sum(cards) + 2 * size * ALLOWANCES.headline;
}

/** Where some guests have no seat, a small square gets them into the next game soon. */
function suggest(
  _options: Partial<ScorpionOptions>,
  { occupants, waiting }: Gathering,
): Partial<ScorpionOptions> {
  if (waiting > 0) return { size: 4 };
  return { size: 2 * TURNS_EACH * occupants.length > DEFAULT_SIZE ** 2 ? 6 : DEFAULT_SIZE };
}

export const scorpionLength: Length<ScorpionOptions> = { secondsFor, suggest };
