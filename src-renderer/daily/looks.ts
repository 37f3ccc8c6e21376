import { Newspaper, Puzzle, Search } from 'lucide-vue-next';
import type { Component } from 'vue';
import type { Standing } from '@shared/daily';
import type { GameId } from '@shared/games/types';
import { dailyText } from '@shared/text/daily';

export const ICONS: Record<GameId, Component> = { generals: Puzzle, scorpion: Newspaper, theory: Search };

export function describeStanding(game: GameId, { done, result }: Standing): string {
  if (result) return dailyText.scores[game](result);
  return done ? dailyText.done : dailyText.begun;
}
