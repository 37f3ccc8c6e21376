import type { Exam } from '../bots/exam';
import { judgeExam } from '../bots/scorpion/assisted/judge-exam';
import { storiesExam } from '../bots/scorpion/assisted/stories-exam';
import { chainsExam } from '../bots/theory/assisted/list-exam';
import { votesExam } from '../bots/theory/assisted/vote-exam';
import { decksExam } from '../deck-writer/exam';

/** One for each job, in the order in which they are sat. */
export const EXAMS: readonly Exam[] = [judgeExam, chainsExam, votesExam, storiesExam, decksExam];
