import type { AuditionProgress, ReportCard } from '@shared/contract/auditions';
import { JOBS } from '@shared/model-jobs';
import { accept, refuse, type Result } from '@shared/result';
import { auditionText as text, jobText } from '@shared/text/auditions';
import { holdAudition } from '../audition/audition';
import { EXAMS } from '../audition/exams';
import { ReportCards } from '../audition/report-cards';
import { inlineThinker } from '../bots/thinker';
import { ModelLink } from '../model/link';
import { addressForCommands } from '../model/ollama/address';
import { Queue } from '../model/queue';
import { findHome } from '../storage/home';
import { SettingsStore } from '../storage/settings';

const QUESTIONS_A_LINE = 10;

function describe(model: string, { trust, jobs }: ReportCard): string {
  const width = Math.max(...JOBS.map((job) => jobText[job].title.length));
  const rows = JOBS.map((job) => {
    const { verdict, answerMs } = jobs[job];
    const finding = verdict === 'given' ? `${text.grade(trust[job])}.` : text.whyNot[verdict];
    const pace = answerMs === null ? '' : text.pace(answerMs);
    return `${jobText[job].title.padEnd(width)}  ${trust[job].toFixed(2)}  ${pace.padStart(16)}  ${finding}`;
  });
  const given = JOBS.filter((job) => trust[job] > 0).length;
  return [`${model}: ${text.summary(given, JOBS.length)}`, ...rows].join('\n');
}

/** Says nothing until the model is there, so that a wrong call gets its one line. */
function progressOnStderr(): (progress: AuditionProgress) => void {
  let last: AuditionProgress | undefined;
  return (progress) => {
    const { job, done, total } = progress;
    if (!job || (job === last?.job && done < last.done + QUESTIONS_A_LINE)) return;
    last = progress;
    console.error(`${jobText[job].testing} ${text.progress(done, total)}`);
  };
}

/** Prints the card before storing it, so that a full disk does not cost the result. */
export async function checkModel(model: string, json: boolean): Promise<Result<unknown>> {
  const home = findHome();
  const notify = console.error;
  const setting = (): string => new SettingsStore(home, notify).current.ollamaHost;
  const address = addressForCommands(setting, process.env.OLLAMA_HOST);
  if (!address) return refuse('model-address', text.badAddress);
  const cards = new ReportCards(home, notify, EXAMS);

  const held = await holdAudition({
    model,
    link: new ModelLink(address, model, { queue: new Queue(), trustOf: cards.trustOf, notify }),
    exams: EXAMS,
    thinker: inlineThinker,
    signal: new AbortController().signal,
    report: progressOnStderr(),
  });
  if (!held.ok) return refuse(held.error.code, text.failedAt(held.error.message, address));
  if (!held.value) return held;

  const { digest, card } = held.value;
  console.log(json ? JSON.stringify({ ...card, model, digest }) : describe(model, card));
  return digest ? cards.keep(digest, card) : accept(notify(`note: ${text.noDigest(model)}`));
}
