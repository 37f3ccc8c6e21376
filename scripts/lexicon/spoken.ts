import { LETTERS } from '@main/words/ear';
import type { Glove } from './glove';
import type { Pronounce } from './pronunciation';

const RAREST_SPOKEN = 50_000;

const letterOf = (phone: string): string =>
  /^[AI]H0$/.test(phone) ? '@' : (LETTERS[phone.replace(/\d$/, '')] ?? '');

/** sounds.tsv: each word that is common in print or that the graph's labels use, then its sounds. */
export function soundTable(words: string[], pronounce: Pronounce, glove: Glove, used: Set<string>): string {
  return words
    .filter((word) => used.has(word) || (glove.get(word)?.rank ?? Infinity) < RAREST_SPOKEN)
    .map((word) => `${word}\t${pronounce(word)?.map(letterOf).join('')}\n`)
    .join('');
}
