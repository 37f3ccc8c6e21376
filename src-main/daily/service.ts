import { accept } from '@shared/result';
import type { Service } from '../service/service';
import { dailyCases } from './cases';
import { dailyPuzzles } from './puzzles';
import { dailySquares, type SquareParts } from './squares';

/** One challenge a day in each game, kept by the challenge's date for the current profile. */
export function dailyService(parts: SquareParts): Service {
  const { profiles, thinker } = parts;
  const [puzzles, squares, cases] = [
    dailyPuzzles(profiles),
    dailySquares(parts),
    dailyCases(profiles, thinker),
  ];
  return {
    handlers: {
      ...puzzles.handlers,
      ...squares.handlers,
      ...cases.handlers,
      'daily.progress': () => {
        const profile = profiles.currentId;
        return accept({
          generals: puzzles.standings(profile),
          scorpion: squares.standings(profile),
          theory: cases.standings(profile),
        });
      },
    },
  };
}
