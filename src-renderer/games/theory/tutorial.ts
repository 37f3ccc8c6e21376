import type { Feedback, View } from '@shared/games/theory/contract';
import type { tutorialText } from '@shared/text/theory-guide';

type Lesson = keyof typeof tutorialText;

function writingLesson(feedback: Feedback | null): Lesson {
  if (!feedback || feedback.keyword === null) return 'start';
  if (feedback.valid) return 'handIn';
  if (feedback.entries.length === 1) return 'link';
  return feedback.accomplices.includes(null) ? 'accomplices' : 'culprit';
}

/** One round teaches the game. Whoever plays on gets one more tip, at the final split. */
export function lessonFor({ phase, asked, round }: View, feedback: Feedback | null): Lesson | null {
  if (asked === 'split') return 'split';
  if (round.number > 1) return null;
  if (asked === 'arrange') return 'arrange';
  if (asked === 'write') return writingLesson(feedback);
  if (asked === 'vote') return 'vote';
  return phase === 'continue' ? 'end' : null;
}
