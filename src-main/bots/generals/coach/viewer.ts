// The coach speaks to one seat and knows only what that seat knows, whoever is to move.
import { without, type Card } from '@shared/games/generals/cards';
import type { GeneralsView, Position } from '@shared/games/generals/contract';
import { cardsOutOfSight } from '@shared/games/generals/line';
import { sideOf } from '@shared/games/generals/sides';
import type { Seat } from '@shared/games/types';
import type { Listener } from '@shared/text/generals-voice';
import { knowledgeFromView, type Knowledge } from '../knowledge';

export const seatOf = ({ seat, position }: GeneralsView): Seat => seat ?? position.mover;

export function listenerOf(view: GeneralsView): Listener {
  const { rules } = view.position;
  return { rules, seat: seatOf(view), you: sideOf(rules, seatOf(view)) };
}

/** The mover's Paratrooper, if the viewer knows it. */
export const moversParatrooper = (view: GeneralsView): Card | null =>
  view.position.mover === seatOf(view) ? view.paratrooper : null;

export function viewersKnowledge(view: GeneralsView): Knowledge {
  const knowledge = knowledgeFromView({ ...view, position: { ...view.position, mover: seatOf(view) } });
  knowledge.board.setMover(view.position.mover);
  return knowledge;
}

/** What the deck may hold. Once it has been gone through, the cards that never showed are the Paratroopers. */
export function cardsToCome(view: GeneralsView, position: Position = view.position): Card[] {
  if (position.deckSize === 0) return position.discard;
  const hidden = cardsOutOfSight(position, view.paratrooper);
  const suspects = without(hidden, [...view.seen, ...view.offer]);
  return hidden.length - suspects.length >= position.deckSize ? without(hidden, suspects) : hidden;
}
