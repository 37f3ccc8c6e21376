import type { ScorpionTypes } from '@shared/games/scorpion/contract';
import { at } from '@shared/lists';
import { seedFrom } from '@shared/random';
import type { Consultant } from '../../../model/consultant';
import type { Ask } from '../../../model/question';
import type { Sitting } from '../../assistant';
import { coverageKey } from '../stories/coverage';
import type { Brief } from './briefs';
import { articleOn, remarkOn, writesFreely } from './reporting';
import { Thread } from './witnesses';

const LEAST_TRUST = 0.1;
const TRIES = 2;

interface Assignment {
  brief: Brief;
  thread: Thread;
  /** Its place on the page. */
  place: number;
  isLast: boolean;
  /** What has been written for the stories above it. */
  earlier: string[];
}

async function cover(ask: Ask, isFree: boolean, { brief, thread, place, isLast, earlier }: Assignment) {
  const article = isFree && (await articleOn(ask, brief, thread.witness, earlier.at(-1)));
  if (article) return { form: 'article', text: article } as const;
  for (let attempt = 0; brief.news && attempt < TRIES; attempt++) {
    const cue = thread.cue(place + 5 * attempt, brief.news);
    const remark = await remarkOn(ask, brief.news.text, cue, earlier);
    if (remark) return { form: 'quote', text: thread.framed(remark, earlier.length, isLast) } as const;
  }
  return null;
}

/**
 * Writes up a finished paper from the top of the page down, keeping each piece as it comes. A story that the model
 * gave no answer for is tried again at the next call.
 */
export async function writeUp(sitting: Sitting<ScorpionTypes> & { model: Consultant }): Promise<void> {
  const { view, keeper, model, thinker, knowledge, signal } = sitting;
  if (!view.finished || !keeper?.isOpen || model.trust.stories <= LEAST_TRUST) return;
  const isFree = writesFreely(model);
  const offered = await thinker.run('briefPaper', { view, kept: keeper.all, knowledge }, signal);
  const briefs = offered.filter(({ news }) => isFree || news);
  const workOn = ({ index }: (typeof briefs)[number]) => {
    const headline = at(view.headlines, index);
    return keeper.get(coverageKey('article', headline)) ?? keeper.get(coverageKey('quote', headline));
  };
  // The desk and every model seat come here, and one reporter is enough.
  if (keeper.writing || briefs.every(workOn)) return;

  const thread = new Thread(seedFrom(...view.headlines.map(({ id }) => id)));
  try {
    for (const [place, brief] of briefs.entries()) {
      if (workOn(brief)) continue;
      keeper.writing = { model: model.name, done: place, total: briefs.length };
      let wasAnswered = false;
      const ask: Ask = async (question) => {
        const answer = await model.ask(question);
        wasAnswered = answer !== null;
        return answer;
      };
      const earlier = briefs.flatMap((each) => workOn(each)?.text ?? []);
      const isLast = place === briefs.length - 1;
      const piece = await cover(ask, isFree, { brief, thread, place, isLast, earlier });
      const key = coverageKey(piece?.form ?? 'quote', at(view.headlines, brief.index));
      // A story that it had nothing good for is noted too, so that the page is the same when it is next opened.
      if (piece || wasAnswered) keeper.keep(key, piece ? { model: model.name, text: piece.text } : {});
    }
  } finally {
    keeper.writing = null;
  }
}
