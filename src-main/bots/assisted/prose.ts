import { isClean } from '../../vetting/filter';
import { contentTokensOf, shareRoot } from '../../words/spelling';

const FEWEST_WORDS = 4;
const MARKUP = /[{}<>[\]\\|`]|https?:|www\./i;
/** A full stop after an initial or a title ends nothing. */
const SENTENCE_BREAK = /(?<=[.!?…]["”’']?)(?<!\b(?:\p{Lu}|Mrs?|Ms|Dr|St)\.) /u;
const FINISHED = /[.!?…]["”’']?$/;

export const sentencesOf = (text: string): string[] => text.split(SENTENCE_BREAK);

/** Some word of `topic`, other than the `ignored`, is in the text. */
export function mentions(text: string, topic: string, ignored?: ReadonlySet<string>): boolean {
  const said = contentTokensOf(text);
  return contentTokensOf(topic).some(
    (token) => !ignored?.has(token) && said.some((word) => shareRoot(word, token)),
  );
}

export interface Prose {
  text: string;
  /** Something was cut from what the model wrote. */
  cut: boolean;
}

/**
 * A model's sentences as they may be shown, or null: they must be clean, and about one of `topics`.
 * The schema's `maxLength` stops a model mid-word, so a text that long loses its unfinished sentence.
 */
export function usableProse(written: string, topics: readonly string[], maxLength: number): Prose | null {
  const whole = written.replace(/[\s\p{C}]+/gu, ' ').trim();
  if (!isClean(whole)) return null;
  const sentences = [...new Set(sentencesOf(whole.slice(0, maxLength)))];
  const brokeOff = written.length >= maxLength && !FINISHED.test(sentences.at(-1) ?? '');
  const text = sentences.slice(0, brokeOff ? -1 : undefined).join(' ');

  const said = contentTokensOf(text);
  const asked = topics.flatMap(contentTokensOf);
  const isOnTopic = topics.some((topic) => mentions(text, topic));
  const addsSomething = said.some((word) => !asked.some((topic) => shareRoot(word, topic)));
  if (text.split(' ').length < FEWEST_WORDS || MARKUP.test(text) || !isOnTopic || !addsSomething) return null;
  return { text: FINISHED.test(text) ? text : `${text}.`, cut: text !== whole };
}
