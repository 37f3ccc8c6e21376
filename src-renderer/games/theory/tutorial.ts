import type { Feedback, View } from '@shared/games/theory/contract';
import { tutorialText } from '@shared/text/theory-guide';

function writingTip(feedback: Feedback | null): string {
  if (!feedback || feedback.keyword === null) return tutorialText.start;
  if (feedback.valid) return tutorialText.handIn;
  if (feedback.entries.length === 1) return tutorialText.link;
  return feedback.accomplices.includes(null) ? tutorialText.accomplices : tutorialText.culprit;
}

/** The first round is taught step by step, and the final split when it comes. */
export function tipFor({ phase, asked, round }: View, feedback: Feedback | null): string | null {
  if (asked === 'split') return tutorialText.split;
  if (round.number > 1) return null;
  if (asked === 'arrange') return tutorialText.arrange;
  if (asked === 'write') return writingTip(feedback);
  if (phase === 'read') return asked ? tutorialText.read : tutorialText.listen;
  if (asked === 'vote') return tutorialText.vote;
  return phase === 'continue' ? tutorialText.awards : null;
}
