import { readFileSync } from 'node:fs';
import { at } from '@shared/lists';
import { resourcePath } from '../resources';
import { contentTokensOf, shareRoot, tokensOf } from './spelling';

/** In sounds.tsv a sound is one letter. Vowels are capitals, and `@` is any unstressed "uh" or "ih". */
export const LETTERS: Record<string, string> = Object.fromEntries(
  `AA:O AE:A AH:U AO:O AW:W AY:Y EH:E ER:R EY:H IH:I IY:J OW:Q OY:X UH:V UW:V
  B:b CH:c D:d DH:x F:f G:g HH:h JH:j K:k L:l M:m N:n NG:n P:p R:r S:s SH:q T:t TH:x V:v W:w Y:y Z:z ZH:q`
    .split(/\s+/)
    .map((pair) => pair.split(':')),
);

/** For a word that no dictionary has, such as one made up for a pun. */
const BY_SPELLING: Record<string, string> = Object.fromEntries(
  `tion:q@n igh:Y ch:c sh:q th:x ph:f ck:k qu:kw wh:w ng:n ee:J ea:J oo:V ou:W ow:Q oa:Q ai:H ay:H oi:X oy:X er:R ir:R ur:R
  ce:sE ci:sI a:A e:E i:I o:O u:U y:J c:k q:k x:ks`
    .split(/\s+/)
    .map((pair) => pair.split(':')),
);
const SPELLINGS = new RegExp(Object.keys(BY_SPELLING).join('|'), 'g');
const CONFUSABLE = [
  'pb',
  'td',
  'kg',
  'fvx',
  'szq',
  'qcj',
  'mn',
  'lrw',
  'rR',
  'OUA',
  'OQ',
  'IJ',
  'EI',
  'EH',
  'EA',
];

const MISHEARD = 0.7;
const MISSED = 1.6;
const LONGEST_HEARD = 40;

let dictionary: Map<string, string> | undefined;

function pronounce(token: string): string {
  dictionary ??= new Map(
    readFileSync(resourcePath('lexicon', 'sounds.tsv'), 'utf8')
      .split('\n')
      .map((line) => line.split('\t') as [string, string]),
  );
  return (
    dictionary.get(token) ??
    token
      .replace(/(?<=..[^aeiou])e$/, '')
      .replace(/([^aeiou])\1/g, '$1')
      .replace(SPELLINGS, (letters) => BY_SPELLING[letters] ?? letters)
  );
}

const isVowel = (sound: string): boolean => sound < 'a';

/** 1 for the same sound, and less the harder it is to hear one as the other. */
function agreement(a: string, b: string): number {
  if (a === b) return 1;
  const close = CONFUSABLE.some((family) => family.includes(a) && family.includes(b));
  if (isVowel(a) && isVowel(b)) return close || a === '@' || b === '@' ? 0.5 : -MISHEARD / 2;
  return close ? 0.2 : -MISSED;
}

/** An entry by ear: its sounds run together, and how much it costs to start or stop listening at each. */
export interface Spoken {
  sounds: string;
  edges: number[];
}

function speak(tokens: string[]): Spoken {
  const words = tokens.map(pronounce);
  const sounds = words.join('').slice(0, LONGEST_HEARD);
  const edges = Array.from({ length: sounds.length + 1 }, () => MISHEARD).with(0, 0);
  let place = 0;
  for (const word of words) if ((place += word.length) <= sounds.length) edges[place] = 0;
  return { sounds, edges };
}

/** The best stretch that two entries share by ear, in sounds. It may cross from word to word (Smith and Waterman's alignment). */
function sharedSounds(a: Spoken, b: Spoken): number {
  const edge = (row: number, column: number) => at(a.edges, row) + at(b.edges, column);
  let best = 0;
  let above = b.edges.map((_, column) => -edge(0, column));
  for (let row = 1; row <= a.sounds.length; row++) {
    const scores = [-edge(row, 0)];
    for (let column = 1; column <= b.sounds.length; column++) {
      const score = Math.max(
        at(above, column - 1) + agreement(a.sounds.charAt(row - 1), b.sounds.charAt(column - 1)),
        Math.max(at(above, column), at(scores, column - 1)) - MISSED * 0.7,
      );
      best = Math.max(best, score - edge(row, column));
      scores.push(Math.max(score, -edge(row, column)));
    }
    above = scores;
  }
  return best;
}

/**
 * From 0 to 1, how much one text puns on another: "I scream" on "Ice cream". A word that both hold is no pun, so
 * "Flue season" and "Flu season" are judged by their first words.
 */
export function punOn(first: string, second: string): number {
  const said = (text: string, other: string) => {
    const taken = contentTokensOf(other);
    const tokens = tokensOf(text.replace(/^(?:an?|the)\s+(?=\S)/i, ''));
    return tokens.filter((token) => !taken.some((word) => shareRoot(token, word)));
  };
  const [mine, yours] = [said(first, second), said(second, first)];
  const lone = (tokens: string[], others: string[]) => tokens.filter((token) => !others.includes(token));
  const [a, b] = [speak(lone(mine, yours)), speak(lone(yours, mine))];
  const [shorter, longer] = [a, b].map(({ sounds }) => sounds.length).sort((x, y) => x - y);
  if (!shorter || !longer) return 0;
  const shared = sharedSounds(a, b);
  // Three sounds are a pun where they are all there is, and chance in a long phrase.
  const needed = 1.5 + 0.22 * Math.min(shorter, 8) + 0.1 * Math.min(longer, 12);
  return Math.min(1, Math.max(0, 0.5 + (shared - needed) / 2), shared / 2);
}
