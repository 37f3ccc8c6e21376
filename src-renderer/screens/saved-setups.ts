import type { Ref } from 'vue';
import type { TableSetup } from '@shared/contract/tables';
import type { GameId } from '@shared/games/types';
import { ask } from '../bridge';
import { kept } from '../kit/kept';

/** The choices made so far on a game's set-up screen, until a game starts with them. */
export const unfinishedSetup = (game: GameId): Ref<TableSetup | null> => kept(`setup:${game}`, null);

/** The decks that a set-up names and that have since been deleted. */
export async function deletedDecks({ decks }: TableSetup): Promise<string[]> {
  if (!decks) return [];
  const shelf = await ask('decks.list', {});
  return shelf.ok ? decks.own.filter((id) => !shelf.value.some((deck) => deck.id === id)) : [];
}

export async function withoutDeletedDecks(setup: TableSetup): Promise<TableSetup> {
  const deleted = await deletedDecks(setup);
  const own = setup.decks?.own.filter((id) => !deleted.includes(id)) ?? [];
  return { ...setup, decks: setup.decks && own.length > 0 ? { ...setup.decks, own } : undefined };
}
