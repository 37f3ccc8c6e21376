import { valueOf, type Card } from '@shared/games/generals/cards';
import type { GeneralsView, LegalTurn, Origin, Side, Turn } from '@shared/games/generals/contract';
import { sideOf } from '@shared/games/generals/sides';
import { discardChoices, extendsTurn, placementsOf } from '@shared/games/generals/turns';
import { maxBy, range } from '@shared/lists';

// A half-made turn only ever narrows the list of legal turns that came with the view.

export const NOTHING: Turn = { take: null, give: null, target: null, discards: [] };

/** The cards of one army, of which one must go. */
export interface Overflow {
  side: Side;
  cards: Card[];
}

export const moverSide = ({ position }: GeneralsView): Side => sideOf(position.rules, position.mover);

export const completions = ({ ask }: GeneralsView, half: Turn): LegalTurn[] =>
  ask?.kind === 'turn' ? ask.turns.filter(({ turn }) => extendsTurn(turn, half)) : [];

export const placedBy = (view: GeneralsView, half: Turn) =>
  placementsOf(view.position, view.paratrooper, half);

/** Whether only discards can be missing. */
export const isPlaced = (view: GeneralsView, half: Turn): boolean =>
  completions(view, half).some(({ turn }) => turn.take === half.take && turn.give === half.give);

export const sending = (view: GeneralsView, half: Turn, origin: Origin, side: Side): Turn =>
  side === moverSide(view) ? { ...half, take: origin } : { ...half, give: origin, target: side };

export function destinations(view: GeneralsView, half: Turn, origin: Origin): Side[] {
  return range(view.position.rules.sideCount).filter((side) => {
    const isFree = (side === moverSide(view) ? half.take : half.give) === null;
    return isFree && completions(view, sending(view, half, origin, side)).length > 0;
  });
}

/** Where a click sends a card: the take comes first. Null where the player has to say. */
export function usualDestination(view: GeneralsView, half: Turn, origin: Origin): Side | null {
  const sides = destinations(view, half, origin);
  const own = moverSide(view);
  if (sides.length === 1) return sides[0] ?? null;
  return sides.includes(own) && origin !== 'paratrooper' ? own : null;
}

export function overflows(view: GeneralsView, half: Turn): Overflow[] {
  return placedBy(view, half).flatMap((placement) =>
    discardChoices(view.position, [placement])
      .filter((cards) => !cards.some((card) => half.discards.includes(card)))
      .map((cards) => ({ side: placement.side, cards })),
  );
}

/** For previews: the mover sheds their own weakest card and a rival's strongest. */
export function likelyDiscards(view: GeneralsView, half: Turn): Card[] {
  return overflows(view, half).map(({ side, cards }) =>
    maxBy(cards, (card) => (side === moverSide(view) ? -valueOf(card) : valueOf(card))),
  );
}

export const discarding = (half: Turn, ...cards: Card[]): Turn => ({
  ...half,
  discards: [...half.discards, ...cards],
});

export function finished(view: GeneralsView, half: Turn): LegalTurn | null {
  return completions(view, half).find(({ turn }) => extendsTurn(half, turn)) ?? null;
}

export const puttingBack = (half: Turn, origin: Origin | null): Turn =>
  half.take === origin ? { ...half, take: null, discards: [] } : { ...NOTHING, take: half.take };

export const oneStepBack = (half: Turn): Turn =>
  half.discards.length > 0
    ? { ...half, discards: half.discards.slice(0, -1) }
    : puttingBack(half, half.give ?? half.take);
