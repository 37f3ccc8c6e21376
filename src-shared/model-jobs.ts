/** What a local model can be asked to do. An audition measures each. */
export const JOBS = ['judge', 'chains', 'votes', 'stories', 'decks'] as const;
export type Job = (typeof JOBS)[number];

/** By job, from 0 (it is not given the job) to 1. */
export type Trust = Record<Job, number>;

export const byJob = <T>(valueOf: (job: Job) => T): Record<Job, T> =>
  Object.fromEntries(JOBS.map((job) => [job, valueOf(job)])) as Record<Job, T>;

export const evenTrust = (level: number): Trust => byJob(() => level);

/** From this trust a model has a free hand: it really judges, writes its own jokes, and is believed where the bots cannot follow. */
export const TRUSTED = 0.75;

/** For a model that has had no audition. */
export const CAUTIOUS = evenTrust(0.2);
