import type { ScorpionView } from '@shared/games/scorpion/contract';
import type { tutorialText } from '@shared/text/scorpion-guide';

export type Lesson = keyof typeof tutorialText;

/** Each goes up as the partner moves, and stays for the learner's turn. */
const LATER: Lesson[] = ['checkerboard', 'stories', 'onwards'];

/** What to teach now, at a table where the learner starts and has one partner. */
export function lessonFor({ turn, grid, request }: ScorpionView): Lesson | null {
  if (request) return null;
  if (turn === 1) return grid.length === 0 ? 'first' : 'naming';
  return LATER[Math.floor(turn / 2) - 1] ?? null;
}
