import { isBlank } from '@shared/blank';
import type { Headline, ScorpionView } from '@shared/games/scorpion/contract';
import type { Fact } from '@shared/knowledge';
import { at } from '@shared/lists';
import type { KeptWork } from '@shared/model-work';
import { createRandom } from '@shared/random';
import { tellingBy } from '..';
import { isQuotable } from '../../../words/headlines/editor';
import { mention } from '../../../words/headlines/mention';
import { plainLead, retelling } from '../stories/lead';
import { GARBLED, type Telling } from '../stories/teller';
import { understandHeadline } from '../terms';
import { verdictOn } from '../verdict';

/** A headline as a plain sentence, and who is in it. */
export interface News {
  text: string;
  cast: string[];
  /** The people in the cast, or all of it if there are none. */
  stars: string[];
}

/** What a model is told of one headline. */
export interface Brief {
  headline: string;
  /** Null for a garbled line. */
  news: News | null;
}

/** Null for a line that is unprintable, or has a hidden card. */
function briefOn(headline: Headline): Brief | null {
  const { terms, sense, reading } = understandHeadline(headline);
  if (!terms.every(isQuotable) || headline.cards.some(({ text }) => isBlank(text))) return null;
  const cast = terms.filter(({ whole }) => whole);
  const people = cast.filter(({ kind }) => kind === 'person');
  const namesOf = (some: typeof cast): string[] => some.map((term) => mention(term).text);
  const stars = namesOf(people.length > 0 ? people : cast);
  const lead = sense >= GARBLED && stars.length > 0 ? plainLead(retelling(reading)) : undefined;
  return { headline: headline.text, news: lead ? { text: lead.text, cast: namesOf(cast), stars } : null };
}

export function briefStory(order: {
  bot: string;
  view: ScorpionView;
  headline: Headline;
  seed: number;
  recent?: unknown[];
  knowledge?: Fact[];
}): { brief: Brief | null; builtIn: Telling } {
  const { bot, view, headline, seed } = order;
  const recent = order.recent as ScorpionView[] | undefined;
  return {
    brief: briefOn(headline),
    builtIn: tellingBy(bot, headline, { view, recent, random: createRandom(seed) }),
  };
}

/** The headlines that nobody has told, in the order of the front page. `index` is the place in the view. */
export function briefPaper({
  view,
  kept,
}: {
  view: ScorpionView;
  kept: KeptWork;
  knowledge?: Fact[];
}): (Brief & { index: number })[] {
  const { articles, lead } = verdictOn(view, [], kept);
  const rank = (index: number): number => (index === lead ? 2 : at(articles, index).sense);
  return view.headlines
    .flatMap((headline, index) => {
      const brief = headline.story?.text ? null : briefOn(headline);
      return brief ? { ...brief, index } : [];
    })
    .sort((a, b) => rank(b.index) - rank(a.index));
}
