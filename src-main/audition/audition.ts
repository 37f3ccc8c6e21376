import type { AuditionProgress, ReportCard } from '@shared/contract/auditions';
import { sum } from '@shared/lists';
import { byJob, type Job } from '@shared/model-jobs';
import { accept, refuse, type Result } from '@shared/result';
import { auditionText } from '@shared/text/auditions';
import type { Exam } from '../bots/exam';
import { refusalFor } from '../model/fault';
import type { ModelLink } from '../model/link';
import { sitExam, type Sitting } from './sit-exam';

export interface Audition extends Sitting {
  model: string;
  link: ModelLink;
  exams: readonly Exam[];
  report(progress: AuditionProgress): void;
}

export interface Outcome {
  digest: string;
  card: ReportCard;
}

type Marks = Awaited<ReturnType<typeof sitExam>>;
const NOT_SAT: Marks = { verdict: 'failed', trust: 0, answerMs: null };

async function sitAll(audition: Audition): Promise<Result<Outcome>> {
  const { model, link, exams, signal, report } = audition;
  const total = sum(exams.map(({ questions }) => questions));
  let done = 0;
  report({ model, job: null, done, total });
  const { digest } = await link.ready(signal);

  const started = performance.now();
  const marks = new Map<Job, Marks>();
  for (const exam of exams) {
    const { job, questions } = exam;
    const reportAt = (asked: number) =>
      report({ model, job, done: done + Math.min(asked, questions), total });
    reportAt(0);
    marks.set(job, await sitExam(exam, audition, reportAt));
    done += questions;
  }
  const ms = Math.round(performance.now() - started);
  if ((await link.ready(signal)).digest !== digest)
    return refuse('model-replaced', auditionText.replaced(model));

  const marksIn = (job: Job): Marks => marks.get(job) ?? NOT_SAT;
  const jobs = byJob((job) => ({ verdict: marksIn(job).verdict, answerMs: marksIn(job).answerMs }));
  return accept({ digest, card: { trust: byJob((job) => marksIn(job).trust), jobs, at: Date.now(), ms } });
}

/** A card only where every exam was sat to its end, by one and the same model. Null where it was stopped. */
export async function holdAudition(audition: Audition): Promise<Result<Outcome | null>> {
  try {
    return await sitAll(audition);
  } catch (error) {
    return audition.signal.aborted ? accept(null) : refusalFor(error, audition.model);
  }
}
