import type { CardKind } from '@shared/cards';
import type { OwnCard } from '@shared/contract/decks';

const screen = Math.random().toString(36).slice(2, 6);
let latest = 0;

/** Ids sort by age, which is the deck's order, and two screens never make the same one. */
export function newCard(kind: CardKind, cells: string[] = []): OwnCard {
  latest = Math.max(latest + 1, Date.now() * 1000);
  return { id: `${latest.toString(36).padStart(11, '0')}${screen}`, kind, cells };
}

export const isBlank = ({ cells }: OwnCard): boolean => !cells.some(Boolean);
