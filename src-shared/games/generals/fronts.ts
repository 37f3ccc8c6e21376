import { sum } from '../../lists';
import { isGeneral, SUITS, suitOf, valueOf, type Card, type Suit } from './cards';
import type { Force, Front, Side } from './contract';

type Armies = readonly (readonly Card[])[];

function forceOf(cards: readonly Card[], suit: Suit): Force {
  const suited = cards.filter((card) => suitOf(card) === suit);
  const general = suited.find(isGeneral) ?? null;
  const size = sum(suited.filter((card) => !isGeneral(card)).map(valueOf));
  return { general, size, isArmy: general !== null && size > 0 };
}

const seniority = ({ general }: Force): number => (general ? valueOf(general) : 0);

function frontOf(armies: Armies, suit: Suit): Front {
  const forces = armies.map((cards) => forceOf(cards, suit));
  const [best, next] = forces
    .filter((force) => force.isArmy)
    .sort((one, other) => other.size - one.size || seniority(other) - seniority(one));
  if (!best) return { suit, forces, leader: null, margin: 0 };
  return { suit, forces, leader: forces.indexOf(best), margin: best.size - (next?.size ?? 0) };
}

export const frontsOf = (armies: Armies): Front[] => SUITS.map((suit) => frontOf(armies, suit));

export const suitsLed = (fronts: readonly Front[], side: Side): Suit[] =>
  fronts.filter((front) => front.leader === side).map((front) => front.suit);

export const frontsLed = (fronts: readonly Front[], side: Side): number => suitsLed(fronts, side).length;
