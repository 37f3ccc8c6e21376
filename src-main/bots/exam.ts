import type { Job } from '@shared/model-jobs';
import type { Ask } from '../model/question';
import type { Thinker } from './thinker';

/** How an audition finds out whether a model can do one job: with the questions of play, on examples kept apart. */
export interface Exam {
  job: Job;
  /** Raise it when the questions, examples or marking change: every model then needs a new audition. */
  edition: number;
  /** The most that `sit` asks, for showing progress. */
  questions: number;
  /** A model whose usual answer takes longer than this on the player's computer is not given the job. */
  slowestMs: number;
  /** The trust earned, from `exam-marks.ts`. `ask` gives null for an answer that cannot be used. */
  sit(ask: Ask, thinker: Thinker, signal: AbortSignal): Promise<number>;
}
