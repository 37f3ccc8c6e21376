// Ways to win, and the cards that would do it, as parts of the coach's sentences.
import { isGeneral, suitOf, type Card } from '../games/generals/cards';
import { cardsOf, type Way } from '../games/generals/claims';
import type { Rules, Side } from '../games/generals/contract';
import { listOf, rankName } from './generals-cards';
import { cardsBySuit, eitherOf, personOf, suitList, the, type Voice } from './generals-voice';

/** What leading enough suits comes to. Under Last Stand it is not yet the game. */
export function prizeOf({ lastStand, frontsToWin }: Rules): string {
  if (!lastStand) return 'the game';
  return frontsToWin === 3 ? 'a third suit' : 'a second suit';
}

/** Longer lists are counted instead. */
const MOST_NAMED = 4;

export function anyOf(cards: readonly Card[]): string {
  if (cards.length <= MOST_NAMED) return cardsBySuit(cards, eitherOf);
  const suits = suitList([...new Set(cards.map(suitOf))]);
  return `one of ${cards.length} ${cards.every(isGeneral) ? 'generals' : 'cards'} in ${suits}`;
}

/** "taking the 9 of clubs and giving you the 2 of spades to discard your 10" */
export function wayWords({ placed, discards }: Way, side: Side, voice: Voice): string {
  const steps = placed.map(({ card, side: receiver, paratrooper }) => {
    const { them, their } = personOf(receiver, voice);
    const what = paratrooper ? `the Paratrooper (${the(card)})` : the(card);
    if (receiver === side) return `${paratrooper ? 'landing' : 'taking'} ${what}`;
    const dropped = discards.findLast((each) => suitOf(each) === suitOf(card));
    return `giving ${them} ${what}${dropped && dropped !== card ? ` to discard ${their} ${rankName(dropped)}` : ''}`;
  });
  return listOf(steps);
}

/** Plain takes are named together, beside at most one other way; or else two that share no card. */
export function waysWords(ways: readonly Way[], side: Side, voice: Voice): string {
  const isTake = ({ placed }: Way) =>
    placed.length === 1 && placed.every((it) => it.side === side && !it.paratrooper);
  const takes = ways.filter(isTake).flatMap(cardsOf);
  const others = ways.filter((way) => !isTake(way));
  const isApart = (one: Way, other: Way) => !cardsOf(one).some((card) => cardsOf(other).includes(card));
  const first = others.find((one) => others.some((other) => isApart(one, other))) ?? others[0];
  const second = takes.length === 0 && first ? others.find((other) => isApart(first, other)) : undefined;
  const named = [first, second].flatMap((way) => (way ? wayWords(way, side, voice) : []));
  return [...(takes.length > 0 ? [`taking ${cardsBySuit(takes, eitherOf)}`] : []), ...named].join(', or by ');
}
