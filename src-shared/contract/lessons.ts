import { z } from 'zod';
import { LESSON_IDS, type LessonId } from '../games/generals/lessons';

/** By lesson, how many of its puzzles the current profile has solved. */
export type LessonProgress = Partial<Record<LessonId, number>>;

export const lessonParams = {
  'lessons.progress': z.strictObject({}),
  /** Counts one more solved puzzle. */
  'lessons.solved': z.strictObject({ lesson: z.enum(LESSON_IDS) }),
};

export interface LessonReplies {
  'lessons.progress': LessonProgress;
  'lessons.solved': LessonProgress;
}
