import type { GameId } from '@shared/games/types';
import type { Game } from './game';
import { generals } from './generals';
import { scorpion } from './scorpion';
import { theory } from './theory';

export const games: Record<GameId, Game> = { generals, scorpion, theory };
