/** The day's case: from the keyword, through both accomplices in either order, to the culprit. */
export interface Case {
  title: string;
  keyword: string;
  accomplices: string[];
  culprit: string;
}

export const CASE_LINKS = ['obvious', 'sideways', 'saying', 'pun', 'stretch'] as const;

/** An entry that the bots followed, and how. */
export interface CaseStep {
  text: string;
  link: (typeof CASE_LINKS)[number];
  role?: 'accomplice' | 'culprit';
}

export interface CaseNudge {
  word: string;
  /** The card that it leads to, which may be the word itself. */
  toward: string;
}

export const MAX_CASE_STEPS = 60;

export const isCracked = (trail: readonly CaseStep[]): boolean => trail.at(-1)?.role === 'culprit';

/** The cards that can be reached next. */
export function cardsLeft({ accomplices, culprit }: Case, trail: readonly CaseStep[]): string[] {
  const isLeft = (card: string): boolean => !trail.some(({ text, role }) => role && text === card);
  return (accomplices.some(isLeft) ? accomplices : [culprit]).filter(isLeft);
}
