import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { BLOCKED_PHRASES, BLOCKED_WORDS, INNOCENT_PHRASES, INNOCENT_WORDS } from './blocked';

const ENDINGS = ['s', 'es', 'ed', 'd', 'ing', 'er', 'ers', 'est', 'y', 'ly', 'ally', 'ness', 'ish'];

let matcher: RegExpMatcher | undefined;

export const obscenityMatcher = (): RegExpMatcher =>
  (matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers }));

/** The word, and every base form that it could be an inflection of. */
export function baseForms(word: string): string[] {
  const stems = ENDINGS.filter((ending) => word.endsWith(ending)).flatMap((ending) => {
    const stem = word.slice(0, -ending.length);
    if (!/^[eiy]/.test(ending)) return [stem, stem.replace(/i$/, 'y')];
    return [stem, `${stem}e`, stem.replace(/(.)\1$/, '$1'), stem.replace(/i$/, 'y')];
  });
  return [word, ...stems];
}

function isCleanWord(word: string): boolean {
  if (INNOCENT_WORDS.has(word) || INNOCENT_WORDS.has(word.replace(/s$/, ''))) return true;
  if (baseForms(word).some((form) => BLOCKED_WORDS.has(form))) return false;
  return !obscenityMatcher().hasMatch(word);
}

/** Whether a bot may say this: no slur or sexual term, in any inflection. When in doubt, it says no. */
export function isClean(text: string): boolean {
  const plain = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}@$*]+/gu, ' ')
    .replace(INNOCENT_PHRASES, ' ');
  // Word by word, so that no match can straddle two innocent words.
  return !BLOCKED_PHRASES.test(plain) && plain.split(' ').every(isCleanWord);
}
