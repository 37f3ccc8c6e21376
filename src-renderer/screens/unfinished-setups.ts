import type { TableSetup } from '@shared/contract/tables';
import type { GameId } from '@shared/games/types';

/** The choices made so far, kept while the player steps out to edit a deck. */
export const unfinishedSetups = new Map<GameId, TableSetup>();
