// What each side is about to do, as far as the cards that lie open show it.
import { suitOf, type Card } from '@shared/games/generals/cards';
import { cardsOf, type Claim, type ClaimOf, type Way } from '@shared/games/generals/claims';
import type { Position, Side } from '@shared/games/generals/contract';
import { frontsOf, suitsLed } from '@shared/games/generals/fronts';
import { sideOf } from '@shared/games/generals/sides';
import { commandingSides } from '@shared/games/generals/turns';
import { at } from '@shared/lists';
import { gainBy, gainWith, winningWays } from './ways';

/** They can take one poisoned card away. Where a gift costs only a suit, it takes three to cramp them. */
const LEAST_POISON = { decisive: 2, mild: 3 };

export const nextSide = ({ rules, mover }: Position): Side => sideOf(rules, mover + 1);

/** What hangs over the mover. The New Recruits count, since they move up for the next player. */
export function threatsAgainst(position: Position): Claim[] {
  const { rules, bootCamp, recruits } = position;
  const fronts = frontsOf(position.armies);
  const standing = commandingSides(rules, fronts).filter((side) => side !== sideOf(rules, position.mover));
  if (standing.length > 0)
    return standing.map((side) => ({ kind: 'last-stand', side, suits: suitsLed(fronts, side) }));
  const side = nextSide(position);
  const ways = winningWays(position, side, [...bootCamp, ...recruits], null);
  const needed = recruits.filter((card) => ways.some((way) => cardsOf(way).includes(card)));
  return ways.length > 0 ? [{ kind: 'threat', side, ways, recruits: needed }] : [];
}

/** A threat can be met without touching its cards, by winning a suit back or by outgrowing them. */
export function threatDefused(threat: ClaimOf<'threat'> | undefined, after: Position): Claim[] {
  if (!threat || commandingSides(after.rules, frontsOf(after.armies)).includes(threat.side)) return [];
  if (winningWays(after, threat.side, after.bootCamp, null).length > 0) return [];
  const left = threat.ways
    .map(cardsOf)
    .filter((cards) => cards.every((card) => after.bootCamp.includes(card)));
  const cards = [...new Set(left.flatMap((way) => way.slice(0, 1)))];
  return cards.length > 0 ? [{ kind: 'defuses', side: threat.side, cards }] : [];
}

/** Two cards that would each be taken for the same suit are one idea, and not a double threat. */
function areApart(own: Side, one: Way, other: Way): boolean {
  const idea = ({ placed }: Way) =>
    placed.map(({ card, side, paratrooper }) => [suitOf(card), side === own, paratrooper]).join();
  return !cardsOf(one).some((card) => cardsOf(other).includes(card)) && idea(one) !== idea(other);
}

/** What `own` threatens on the table that its turn has left. */
export function threatsBy(own: Side, after: Position, paratrooper: Card | null): Claim[] {
  const ways = winningWays(after, own, after.bootCamp, paratrooper);
  const isDouble = ways.some((one) => ways.some((other) => areApart(own, one, other)));
  return ways.length > 0 ? [{ kind: 'threatens', ways, isDouble }] : [];
}

/** With three sides the next player can always give to someone else. */
export function poisonFor(own: Side, after: Position): Claim[] {
  if (after.rules.sideCount > 2) return [];
  const giver = sideOf(after.rules, after.mover);
  const gains = after.bootCamp.flatMap(
    (card) => gainBy(after, own, [{ card, side: own, paratrooper: false }], giver) ?? [],
  );
  const isDecisive = gains.some((gain) => gain.isDecisive);
  if (gains.length < LEAST_POISON[isDecisive ? 'decisive' : 'mild']) return [];
  return [{ kind: 'poison', cards: gains.map(({ way }) => at(cardsOf(way), 0)), isDecisive }];
}

/** The New Recruits that a basic turn would have brought up. */
export function recruitsKeptOut(before: Position, after: Position): Claim[] {
  if (after.recruits.length < before.recruits.length) return [];
  const side = nextSide(before);
  const cards = after.recruits.filter((card) => gainWith(before, side, card));
  return [{ kind: 'waits', side, recruits: after.recruits, cards }];
}
