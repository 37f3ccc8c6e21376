import type { GameId } from '@shared/games/types';
import type { Assistant } from './assistant';
import type { GameBots } from './bot';

/** Loaded on first need, so that a card duel does not pay for a dictionary. */
const loaders: Record<GameId, () => Promise<{ bots: GameBots }>> = {
  generals: () => import('./generals'),
  scorpion: () => import('./scorpion'),
  theory: () => import('./theory'),
};

export const loadBots = async (game: GameId): Promise<GameBots> => (await loaders[game]()).bots;

const assistants: Partial<Record<GameId, () => Promise<{ assistant: Assistant }>>> = {
  scorpion: () => import('./scorpion/assisted'),
  theory: () => import('./theory/assisted'),
};

/** Undefined for a game in which a local model has no part. */
export const loadAssistant = async (game: GameId): Promise<Assistant | undefined> =>
  (await assistants[game]?.())?.assistant;
