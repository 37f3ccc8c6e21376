import { range } from '../../lists';
import type { Seat } from '../types';
import type { Options, Rules, Side } from './contract';

export const BOOT_CAMP_SIZE = 5;
export const RECRUIT_COUNT = 2;
export const OFFER_SIZE = 3;
/** Play could go on for ever, so this many turns is a draw. */
export const TURN_LIMIT = 200;
/** How many turns a view recalls. Most games are shorter, and the view of a long one stays small. */
export const EARLIER_TURNS = 20;

export function rulesFor(
  seatCount: number,
  { airdrop = false, lastStand = false }: Partial<Options> = {},
): Rules {
  // Three full sets of armies with three soldiers each could need more cards than the deck has.
  const size =
    seatCount === 3
      ? { sideCount: 3, soldierLimit: 2, frontsToWin: 2 }
      : { sideCount: 2, soldierLimit: 3, frontsToWin: 3 };
  return { seatCount, ...size, airdrop, lastStand };
}

export const sideOf = (rules: Rules, seat: Seat): Side => seat % rules.sideCount;

export const seatsOf = (rules: Rules, side: Side): Seat[] =>
  range(rules.seatCount).filter((seat) => sideOf(rules, seat) === side);

/** The other sides, in the order that they play after this one. */
export const rivalsOf = (rules: Rules, side: Side): Side[] =>
  range(rules.sideCount - 1).map((later) => (side + later + 1) % rules.sideCount);
