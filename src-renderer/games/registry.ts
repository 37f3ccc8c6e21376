import { GAME_IDS, type GameId } from '@shared/games/types';
import type { GameUi } from './game-ui';

const modules = import.meta.glob<GameUi>('./*/index.ts', { eager: true, import: 'default' });

export const GAMES: GameUi[] = GAME_IDS.flatMap((id) => modules[`./${id}/index.ts`] ?? []);

export function gameUi(id: GameId): GameUi {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (!game) throw new Error(`No interface for ${id}`);
  return game;
}
