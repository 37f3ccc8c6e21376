import { capitalised, tokensOf } from '../../../words/spelling';
import { mentions, sentencesOf, usableProse } from '../../assisted/prose';
import type { Cue } from './witnesses';

/** In words. */
const COPIED_RUN = 5;
const FEWEST_OWN_WORDS = 2;

/** Words that the retelling adds to any news. */
const FILLER = new Set('while somebody public urged there talk after said seen turned up looked'.split(' '));

function runsIn(text: string): string[] {
  const words = tokensOf(text);
  return words.slice(COPIED_RUN - 1).map((_, start) => words.slice(start, start + COPIED_RUN).join(' '));
}

/** Whether a text borrows no phrase from the others. A small model likes to say its examples back. */
export function isFresh(text: string, others: readonly string[]): boolean {
  const used = new Set(others.flatMap(runsIn));
  return !runsIn(text).some((run) => used.has(run));
}

/** A witness's words as they may be printed, or null. The joke is that they bring the news round to their trade. */
export function usableRemark(
  written: string,
  news: string,
  { witness, topic, start }: Cue,
  maxLength: number,
): string | null {
  const bare = written.trim().replace(/^["“](.*)["”]$/s, '$1');
  // What follows the first sentence only explains the joke.
  const [text] = sentencesOf(usableProse(bare, [news], maxLength)?.text ?? '');
  if (!text || /["“”]| ['‘]/.test(text) || !mentions(text, news, FILLER)) return null;
  const given = new Set(tokensOf(`${start} ${news}`));
  const own = tokensOf(text).filter((word) => !given.has(word));
  const isAboutTrade = mentions(own.join(' '), [...witness.topics, witness.jargon].join(' '), FILLER);
  // Neither the question's words in another order, nor the news that the story has just told.
  const handed = new Set(tokensOf(`${topic} ${witness.trade}`));
  const added = own.filter((word) => !handed.has(word));
  const isNew = added.length >= FEWEST_OWN_WORDS && isFresh(text.replace(start, ''), [news]);
  return isAboutTrade && isNew ? capitalised(text).replaceAll("'", '’') : null;
}
