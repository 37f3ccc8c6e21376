import { EXAM_STEPS } from '@main/bots/theory/assisted/vote-exam';
import type { Question } from '@main/model/question';

export const perfect = ({ data }: Question<unknown>) =>
  EXAM_STEPS.linked.some((pair) => String(pair) === String(data)) ? 'Yes' : 'No';
