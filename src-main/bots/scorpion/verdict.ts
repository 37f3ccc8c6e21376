import type { Article, Verdict } from '@shared/games/scorpion/advice';
import type { ScorpionView } from '@shared/games/scorpion/contract';
import { boundsOf } from '@shared/games/scorpion/grid';
import { leadOf } from '@shared/games/scorpion/headlines';
import { at, maxBy, sum } from '@shared/lists';
import type { KeptWork } from '@shared/model-work';
import { createRandom, seedFrom } from '@shared/random';
import { GRADES, VERDICTS } from '@shared/text/scorpion-editor';
import { isClean } from '../../vetting/filter';
import { rateTerms } from '../../words/headlines/editor';
import { blend, opinionKey } from './opinions';
import { coverageOf } from './stories/coverage';
import { heardIn, pitchesFor, type Paper } from './stories/paper';
import { createStoryteller } from './stories/teller';
import { termsOf } from './terms';

const DISGRACE = 0.35;

/** The editor's word on the square. It depends only on the headlines, the papers before and what is kept, so that everyone reads the same paper. */
export function verdictOn(
  { grid, headlines }: Pick<ScorpionView, 'grid' | 'headlines'>,
  recent: readonly Paper[] = [],
  kept: KeptWork = {},
): Verdict {
  if (headlines.length === 0) return { score: 0, ...VERDICTS.blank, articles: [], lead: 0 };
  const random = createRandom(seedFrom(...headlines.map(({ text }) => text)));
  const tell = createStoryteller(heardIn(recent));
  const stories = pitchesFor({ headlines }).map(tell);
  const { top, left } = boundsOf(grid);
  const articles = headlines.map((headline, index): Article => {
    const { id, direction, cards, marks, text } = headline;
    const { row, column } = at(cards, 0);
    return {
      id,
      direction,
      line: direction === 'across' ? row - top : column - left,
      text,
      ...coverageOf(headline, at(stories, index), kept),
      ...blend(rateTerms(termsOf(headline), marks), kept[opinionKey(text)]),
    };
  });

  const score = Math.round((100 * sum(articles.map(({ sense }) => sense))) / articles.length);
  const { grade, remarks } = at(
    GRADES,
    GRADES.findIndex(({ from }) => score >= from),
  );
  const lead = leadOf(
    headlines,
    articles.map(({ sense, fun = 0 }) => (sense + fun) / 2),
  );
  const worst = maxBy(articles, ({ sense }) => -sense);
  const rebuke = worst.sense < DISGRACE && worst !== articles[lead] ? [VERDICTS.worst(worst.text)] : [];
  const verdict = [random.pick(remarks), VERDICTS.lead(at(articles, lead).text), ...rebuke]
    .filter(isClean)
    .join(' ');
  return { score, grade, verdict, articles, lead };
}
