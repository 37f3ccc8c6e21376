// What chance did: the draw, and what a hidden Paratrooper turned out not to be.
import { without, type Card } from '@shared/games/generals/cards';
import type { Claim } from '@shared/games/generals/claims';
import type { GeneralsView, Position, Side } from '@shared/games/generals/contract';
import { sideOf } from '@shared/games/generals/sides';
import { nextSide } from '../tactics/threats';
import { bestGainAmong, gainWith } from '../tactics/ways';
import { winningParatroopers } from './outlook';
import { cardsToCome } from './viewer';

/** Why a draw was good for `lucky` and bad for `unlucky`, as far as single cards tell. */
export function drawClaims(view: GeneralsView, drawn: Card[], lucky: Side[], unlucky: Side[]): Claim[] {
  const { position } = view;
  const first = nextSide(position);
  const brought = (sides: Side[]): Claim[] =>
    sides
      .flatMap((side) => {
        const gain = bestGainAmong(position, side, drawn);
        return gain ? { kind: 'brings' as const, side, first, ...gain } : [];
      })
      .sort((one, other) => Number(other.isDecisive) - Number(one.isDecisive))
      .slice(0, 1);
  const [gift] = [...brought(lucky), ...(lucky.includes(first) ? brought(unlucky) : [])];
  if (gift) return [gift];
  const side = unlucky.find((each) => !bestGainAmong(position, each, drawn));
  if (side === undefined) return [];
  const toCome = without(cardsToCome(view), position.discard);
  return [{ kind: 'misses', side, cards: toCome.filter((card) => gainWith(position, side, card)) }];
}

/** What the mover's Paratrooper might have done. `dropped` is the card that it proved to be, if it was played. */
export function clearedClaims(position: Position, suspects: Card[], dropped: Card | null): Claim[] {
  const side = sideOf(position.rules, position.mover);
  const winners = winningParatroopers(position, suspects);
  const isDecisive = winners.length > 0;
  const cards = isDecisive ? winners : suspects.filter((card) => gainWith(position, side, card));
  return cards.length === 0 || cards.some((card) => card === dropped)
    ? []
    : [{ kind: 'cleared', side, cards, isDecisive }];
}
