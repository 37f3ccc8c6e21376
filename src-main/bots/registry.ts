import type { GameId } from '@shared/games/types';
import type { GameBots } from './bot';

/** Loaded on first need, so that a card duel does not pay for a dictionary. */
const loaders: Record<GameId, () => Promise<{ bots: GameBots }>> = {
  generals: () => import('./generals'),
  scorpion: () => import('./scorpion'),
  theory: () => import('./theory'),
};

export const loadBots = async (game: GameId): Promise<GameBots> => (await loaders[game]()).bots;
