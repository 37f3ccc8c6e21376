import type { ScorpionView } from '@shared/games/scorpion/contract';
import type { tutorialText } from '@shared/text/scorpion-guide';

export type Lesson = keyof typeof tutorialText;

/** What to teach now, at a table where the learner starts and has one partner. */
export function lessonFor({ turn, grid, request }: ScorpionView): Lesson | null {
  if (request) return null;
  if (turn === 1) return grid.length === 0 ? 'first' : 'naming';
  const byTurn: Record<number, Lesson> = { 2: 'partner', 3: 'checkerboard', 5: 'stories', 7: 'onwards' };
  return byTurn[turn] ?? null;
}
