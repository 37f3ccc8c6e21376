import { at } from '@shared/lists';
import { sameWord } from '../../../games/theory/match';
import { isHeardOf } from '../../../vetting/heard';
import { isTactless } from '../../../words/tact';
import { lexicon } from '../../../words/lexicon';
import { entryOf } from '../../../words/navigator';
import { capitalised, keyOf, shareRoot } from '../../../words/spelling';
import { hear } from '../hearing';
import { stepBetween, type Step } from '../step';

/** Up to four words, with nothing in them that the rules could read as a break between entries. */
const ENTRY = /^[\p{L}\p{N}]+(?:(?:['’-]|\.? )[\p{L}\p{N}]+){0,3}$/u;
const LONGEST_ENTRY = 40;
const MOST_ENTRIES = 5;

/** A small model writes in lower case, so names get their capitals back from the graph. */
function tidied(text: string): string {
  const entry = text
    .slice(0, 2 * LONGEST_ENTRY)
    .replace(/[\s_]+/g, ' ')
    .replace(/^[\s\p{P}]+|[\s\p{P}]+$/gu, '');
  const word = lexicon().find(entry);
  const label = word === undefined ? '' : entryOf(word);
  return label.toLowerCase() === entry.toLowerCase() ? label : capitalised(entry);
}

function isSayable(entry: string): boolean {
  if (entry.length < 2 || entry.length > LONGEST_ENTRY || !ENTRY.test(entry) || isTactless(entry))
    return false;
  const { standing, tokens } = hear(entry);
  return tokens.length > 0 && (standing === 'known' || tokens.every(isHeardOf));
}

/** "Snow" after "Snow White" is fair play, but "Baking" after "Bake" is no step. */
export const repeats = (entry: string, other: string): boolean =>
  sameWord(entry, other) || shareRoot(keyOf(entry), keyOf(other));

/** What a model wrote, as entries that a bot may say and that repeat neither each other nor `taken`. */
export function usableEntries(written: readonly string[], taken: readonly string[]): string[] {
  const entries = written
    .flatMap((text) => text.split(','))
    .slice(0, MOST_ENTRIES)
    .map(tidied);
  return entries.filter(
    (entry, place) =>
      isSayable(entry) && ![...taken, ...entries.slice(0, place)].some((other) => repeats(entry, other)),
  );
}

const stepsOf = (words: string[]): Step[] =>
  words.slice(1).map((to, place) => stepBetween(hear(at(words, place)), hear(to)));

export const holdsTogether = (words: string[]): boolean => stepsOf(words).every(({ followed }) => followed);

/** Voters miss about one sound step in seven, so the exam's bar is lower than theirs. */
const PLAUSIBLE = 0.3;

export const markLegs = ({ legs }: { legs: { from: string; to: string; written: string[] }[] }): boolean[] =>
  legs.map(({ from, to, written }) => {
    const entries = usableEntries(written, [from, to]);
    return entries.length > 0 && stepsOf([from, ...entries, to]).every(({ sense }) => sense >= PLAUSIBLE);
  });
