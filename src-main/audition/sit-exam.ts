import type { JobResult } from '@shared/contract/auditions';
import type { Exam } from '../bots/exam';
import type { Thinker } from '../bots/thinker';
import type { ModelLink } from '../model/link';
import type { Ask } from '../model/question';

/** After this many answers, a model at over twice the job's limit is spared the rest. */
const ANSWERS_TO_JUDGE_PACE = 5;

export interface Sitting {
  link: Pick<ModelLink, 'interview'>;
  thinker: Thinker;
  signal: AbortSignal;
}

/** The lower middle, since an exam's first answer also pays for reading its instructions. */
const median = (values: number[]): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)];

/** Throws the fault where the server let the model down: that says nothing about the model. */
export async function sitExam(
  exam: Exam,
  { link, thinker, signal }: Sitting,
  report: (asked: number) => void,
): Promise<JobResult & { trust: number }> {
  const times: number[] = [];
  let asked = 0;
  const isSlowerThan = (ms: number): boolean => (median(times) ?? 0) > ms;

  const { result, answered, fault } = await link.interview({ signal, canWait: true }, (model) => {
    const ask: Ask = async (question) => {
      if (times.length >= ANSWERS_TO_JUDGE_PACE && isSlowerThan(2 * exam.slowestMs)) return null;
      const answer = await model.ask(question);
      signal.throwIfAborted();
      if (answer?.ms !== undefined) times.push(answer.ms);
      asked++;
      // After a fault every question gets null at once, which is no progress.
      if (answer) report(asked);
      return answer;
    };
    return exam.sit(ask, thinker, signal);
  });
  signal.throwIfAborted();
  if (fault && fault.kind !== 'garbled' && fault.kind !== 'thinking') throw fault;

  const middle = median(times);
  const answerMs = middle === undefined ? null : Math.round(middle);
  const trust = Math.round(100 * Math.min(1, result)) / 100;
  if (isSlowerThan(exam.slowestMs)) return { verdict: 'slow', trust: 0, answerMs };
  if (fault?.kind === 'thinking') return { verdict: 'thinking', trust: 0, answerMs };
  if (trust > 0) return { verdict: 'given', trust, answerMs };
  return { verdict: answered < asked / 2 ? 'garbled' : 'failed', trust: 0, answerMs };
}
