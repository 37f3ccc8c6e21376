import type { Article } from '@shared/games/scorpion/advice';
import type { Run } from '@shared/games/scorpion/contract';
import type { KeptWork } from '@shared/model-work';
import { seedFrom } from '@shared/random';
import type { Telling } from './teller';

/** A model writes a whole `article`, or only a witness's `quote`. Neither is lost when the line is punctuated anew. */
export const coverageKey = (form: 'article' | 'quote', { cards }: Pick<Run, 'cards'>): string =>
  `${form} ${seedFrom(...cards.map(({ text }) => text))}`;

/** A quote takes the place of the built-in story's last word. */
export const withQuote = ({ opening }: Pick<Telling, 'opening'>, quote: string): string =>
  `${opening} ${quote}`;

/** A headline's story on the front page, with whatever a model has written for it. */
export function coverageOf(
  headline: Run,
  telling: Telling,
  kept: KeptWork,
): Pick<Article, 'story' | 'writer'> {
  const article = kept[coverageKey('article', headline)];
  if (article?.text) return { story: article.text, writer: { model: article.model ?? '', part: 'whole' } };
  const quote = kept[coverageKey('quote', headline)];
  return quote?.text
    ? { story: withQuote(telling, quote.text), writer: { model: quote.model ?? '', part: 'quote' } }
    : { story: telling.story };
}
