import type { Job, Trust } from '../model-jobs';

/** The job is given, or why it is not. */
export const VERDICTS = ['given', 'failed', 'slow', 'garbled', 'thinking'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface JobResult {
  verdict: Verdict;
  /** The median time for one answer, or null where it gave none. */
  answerMs: number | null;
}

/** What an audition found. */
export interface ReportCard {
  trust: Trust;
  jobs: Record<Job, JobResult>;
  /** When it ended, and how long it took without loading the model. */
  at: number;
  ms: number;
}

export interface AuditionProgress {
  model: string;
  /** Null while the model loads. */
  job: Job | null;
  /** In questions, over all the exams. */
  done: number;
  total: number;
}
