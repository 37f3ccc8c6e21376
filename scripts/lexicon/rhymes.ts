import { builtInDeck } from '@main/decks/built-in';
import { isClean } from '@main/vetting/filter';
import { shareRoot, tokensOf } from '@main/words/spelling';
import type { Glove } from './glove';
import { rhymeOf, type Pronounce } from './pronunciation';

/** Generous, since a player whose true rhyme is refused has been wronged. */
const RAREST_RHYME = 100_000;

/** resources/decks/rhymes.tsv: each face with a rhyme star, then the rhymes of its last word, commonest first. */
export function rhymeTable(words: string[], pronounce: Pronounce, glove: Glove): string {
  const rankOf = (word: string) => glove.get(word)?.rank ?? Infinity;
  const known = words
    .filter((word) => word.length > 1 && rankOf(word) < RAREST_RHYME)
    .sort((a, b) => rankOf(a) - rankOf(b));
  const faces = builtInDeck('accomplice').flatMap((card) =>
    card.faces.filter((face) => face.star === 'rhyme'),
  );
  const rows = faces.map(({ text }) => {
    const last = tokensOf(text).at(-1) ?? '';
    const phones = pronounce(last);
    if (!phones) throw new Error(`"${text}" has a rhyme star, but the dictionary cannot pronounce it.`);
    const rhymes = known.filter((word) => rhymeOf(pronounce(word) ?? []) === rhymeOf(phones));
    return [text, ...rhymes.filter((word) => !shareRoot(word, last) && isClean(word))];
  });
  return rows.map((row) => `${row.join('\t')}\n`).join('');
}
