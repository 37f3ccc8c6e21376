// Scripted people, who play a seat through the page: for the tests, the screenshots and the benchmarks.
import type { Page } from '@playwright/test';
import type { GameId } from '@shared/games/types';
import { playStep as generals } from './generals';
import type { Pace } from './pace';
import { playStep as scorpion } from './scorpion';
import { playStep as theory } from './theory';

/** Makes the move that the page's seat is asked for. */
export type Player = (page: Page, pace?: Pace) => Promise<unknown>;

export const players: Record<GameId, Player> = { generals, scorpion, theory };
