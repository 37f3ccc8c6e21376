import type { Verdict } from '../contract/auditions';
import { TRUSTED, type Job } from '../model-jobs';

interface JobText {
  title: string;
  testing: string;
  /** For the report card. */
  does: string;
  /** For the line under a choice of model. */
  given: string;
  notGiven: string;
}

export const jobText: Record<Job, JobText> = {
  judge: {
    title: 'Judging headlines',
    testing: 'Judging headlines…',
    does: 'It has a say in which of Scorpion’s headlines make sense.',
    given: 'It judges headlines.',
    notGiven: 'The built-in editor judges headlines.',
  },
  chains: {
    title: 'Writing theories',
    testing: 'Writing theories…',
    does: 'It brings its own links to a theory, and the better list is played.',
    given: 'It writes theories.',
    notGiven: 'The built-in bot writes theories.',
  },
  votes: {
    title: 'Voting on theories',
    testing: 'Voting on theories…',
    does: 'It vouches for leaps that the bots cannot follow.',
    given: 'It has a say in the vote.',
    notGiven: 'The built-in bot votes.',
  },
  stories: {
    title: 'Telling stories',
    testing: 'Telling stories…',
    does: 'It tells the stories behind the headlines.',
    given: 'It tells stories.',
    notGiven: 'The built-in bot tells stories.',
  },
  decks: {
    title: 'Writing decks',
    testing: 'Writing cards…',
    does: 'It writes cards on a subject of your choice, for you to review.',
    given: 'It writes decks.',
    notGiven: 'Your cards are yours to write.',
  },
};

const whyNot: Record<Exclude<Verdict, 'given'>, string> = {
  failed: 'It did not clearly beat guessing.',
  slow: 'It is too slow at this on this computer.',
  garbled: 'Most of its answers could not be read.',
  thinking: 'It cannot stop thinking, and never gets to its answer.',
};

const duration = (ms: number): string => {
  const seconds = Math.round(ms / 1000);
  if (ms < 9950) return `${Math.max(0.1, ms / 1000).toFixed(1)} s`;
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
};

export const auditionText = {
  start: 'Audition',
  startOf: (model: string) => `Audition ${model}`,
  stop: 'Stop',
  stopOf: (model: string) => `Stop the audition of ${model}`,
  invitation: 'An audition takes a few minutes, and finds out which jobs a model does well here.',
  loading: 'Loading the model…',
  progressOf: (model: string) => `The audition of ${model}`,
  progress: (done: number, total: number) => `${done} of ${total} questions`,
  over: (model: string) => `Settings has a report card for ${model}.`,
  brokenOff: (why: string) => `${why} The audition was broken off, and changed nothing.`,
  failedAt: (why: string, address: string) => `${why} The audition at ${address} changed nothing.`,
  badAddress: 'The address of Ollama, in OLLAMA_HOST or else in Settings, is not valid.',
  endedEarly: 'The audition ended before it was complete, and changed nothing.',
  underWay: 'Another audition is under way.',
  replaced: (model: string) => `${model} was replaced during its audition. Start it again.`,
  noDigest: (model: string) => `Ollama gives no digest for ${model}, so its audition cannot be remembered.`,

  none: 'No audition yet, so it plays cautiously.',
  card: 'Report card',
  summary: (given: number, all: number) =>
    given === 0
      ? 'It earned no job here'
      : given === all
        ? 'It earned every job'
        : `It earned ${given} of ${all} jobs`,
  given: 'What it will do here',
  notGiven: 'What it is not given',
  grade: (trust: number) => (trust >= TRUSTED ? 'Trusted' : trust >= 0.3 ? 'Good' : 'Just passed'),
  whyNot,
  pace: (ms: number) => `${duration(ms)} an answer`,
  held: (day: string, ms: number) => `Auditioned on ${day}, in ${duration(ms)}.`,
};
