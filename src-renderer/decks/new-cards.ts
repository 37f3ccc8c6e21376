import { newCardId } from '@shared/card-id';
import type { CardKind } from '@shared/cards';
import type { OwnCard } from '@shared/contract/decks';

export const newCard = (kind: CardKind, cells: string[] = []): OwnCard => ({ id: newCardId(), kind, cells });

export const isBlank = ({ cells }: OwnCard): boolean => !cells.some(Boolean);
