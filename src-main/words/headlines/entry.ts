import { FUNCTION_WORDS } from './function-words';
import { basesOf } from './inflect';
import { lookUp, type Entry } from './lexicon';
import type { Shares } from './tags';

const SUFFIXES: [RegExp, Shares][] = [
  [/\d/, { number: 1 }],
  [/..ed$/, { past: 0.85, adjective: 0.1, name: 0.05 }],
  [/...ing$/, { gerund: 0.6, noun: 0.3, name: 0.1 }],
  [/..[^isu]s$/, { plural: 0.55, verbs: 0.15, name: 0.3 }],
  [/(?:ous|ful|less|able|ive|ic)$/, { adjective: 0.8, name: 0.2 }],
];

const american = (word: string): string =>
  word.replace(/is(e[sdr]?|ing|ations?)$/, 'iz$1').replace(/(?<=...)our(s|ed|ing)?$/, 'or$1');
const listed = (word: string): Entry | null => lookUp(word) ?? lookUp(american(word));

/** A word that the lexicon lacks is read by its ending, and by its base form where that is listed. */
function guess(word: string): Entry {
  const bases = basesOf(word);
  const lemma = bases.find(listed) ?? bases[0] ?? '';
  const base = listed(lemma);
  // With no regular ending, only an irregular past has a base: `overslept`.
  const shares =
    SUFFIXES.find(([suffix]) => suffix.test(word))?.[1] ??
    (lemma && !word.startsWith(lemma) ? { past: 1 } : { name: 0.8, noun: 0.2 });
  if (!base) return { shares, kind: 'idea', commonKind: 'object', transitive: 0.7, lemma, vector: [] };
  const verbal = base.shares.verb ?? 0;
  return { ...base, lemma, shares: word.endsWith('s') ? { verbs: verbal, plural: 1 - verbal } : shares };
}

/** What can be said of any one word, in lower case. */
export function entryFor(word: string): Entry {
  const entry = lookUp(word) ?? (basesOf(word).length === 0 ? listed(word) : null) ?? guess(word);
  return { ...entry, shares: FUNCTION_WORDS.get(word) ?? entry.shares };
}
