// How a side could gain suits with given cards. It is all worked out with the reference rules.
import { valueOf, without, type Card } from '@shared/games/generals/cards';
import { cardsOf, type Way } from '@shared/games/generals/claims';
import type { Placement, Position, Side } from '@shared/games/generals/contract';
import { frontsLed, frontsOf, suitsLed } from '@shared/games/generals/fronts';
import { rivalsOf } from '@shared/games/generals/sides';
import { armiesAfter, discardChoices } from '@shared/games/generals/turns';
import { maxBy } from '@shared/lists';

export interface Gain {
  way: Way;
  /** The side would lead enough suits to win. */
  isDecisive: boolean;
}

/** What `side` would gain by these cards, when `chooser` sheds its own weakest card and another's strongest. */
export function gainBy(position: Position, side: Side, placed: Placement[], chooser = side): Gain | null {
  const discards = placed.flatMap((placement) =>
    discardChoices(position, [placement]).map((cards) =>
      maxBy(cards, (card) => (placement.side === chooser ? -valueOf(card) : valueOf(card))),
    ),
  );
  const before = suitsLed(frontsOf(position.armies), side);
  const after = suitsLed(frontsOf(armiesAfter(position, placed, discards)), side);
  const suits = after.filter((suit) => !before.includes(suit));
  if (suits.length === 0) return null;
  return { way: { placed, discards, suits }, isDecisive: after.length >= position.rules.frontsToWin };
}

/** How one card would gain `side` its suit: by being taken, or else by being given. */
export function gainWith(position: Position, side: Side, card: Card, paratrooper = false): Gain | null {
  for (const receiver of [side, ...rivalsOf(position.rules, side)]) {
    const gain = gainBy(position, side, [{ card, side: receiver, paratrooper }]);
    if (gain) return gain;
  }
  return null;
}

/** The single cards, and the pairs of other cards, with which `side` would come to lead enough suits. */
export function winningWays(position: Position, side: Side, cards: Card[], paratrooper: Card | null): Way[] {
  const { rules } = position;
  const lacking = rules.frontsToWin - frontsLed(frontsOf(position.armies), side);
  if (lacking < 1 || lacking > 2) return [];
  const pool = paratrooper ? [...cards, paratrooper] : cards;
  const ways: Way[] = [];
  const enough: Card[] = [];
  for (const card of pool) {
    const gain = gainWith(position, side, card, card === paratrooper);
    if (!gain?.isDecisive) continue;
    ways.push(gain.way);
    enough.push(card);
  }
  const rest = without(rules.airdrop ? pool : cards, enough);
  const placing = (card: Card, on: Side): Placement => ({
    card,
    side: on,
    paratrooper: card === paratrooper,
  });
  for (const take of rest)
    for (const give of without(rest, [take]))
      for (const rival of rivalsOf(rules, side)) {
        const gain = gainBy(position, side, [placing(take, side), placing(give, rival)]);
        if (gain?.isDecisive) ways.push(gain.way);
      }
  return ways;
}

/** The most that one of `cards` does for `side`: a win, alone or with another open card, or else a suit. */
export function bestGainAmong(position: Position, side: Side, cards: Card[]): Gain | null {
  const ways = winningWays(position, side, [...position.bootCamp, ...position.recruits], null);
  const way = ways.find((each) => cardsOf(each).some((card) => cards.includes(card)));
  return way
    ? { way, isDecisive: true }
    : (cards.flatMap((card) => gainWith(position, side, card) ?? [])[0] ?? null);
}
