import { at } from '@shared/lists';
import { partsOf } from '../../words/anchors';
import { isHeardOf } from '../../vetting/heard';
import { lexicon, type Word } from '../../words/lexicon';
import { associationsOf, type Association } from '../../words/lore';
import { gistOf, patterOf, sensesOf } from '../../words/sayings';
import { contentTokensOf, keyOf, tokensOf } from '../../words/spelling';

/** One entry, as a bot hears it. */
export interface Heard {
  text: string;
  key: string;
  gist: string;
  tokens: string[];
  /** The entry as a whole, where the graph has it. */
  word: Word | undefined;
  /** That, and the known words inside it. */
  meanings: Word[];
  /** What it stands for as a saying or a famous name. */
  senses: Word[];
  /** Words that sound like it or hide in it. */
  echoes: Word[];
  /** The gists of its neighbours in the bots' own routines. */
  patter: string[];
  /** What the bot was told that it brings to mind. */
  associations: Association[];
  /** `private` is a name or phrase that the graph lacks; `invented` could be a word; `noise` could not. */
  standing: 'known' | 'private' | 'invented' | 'noise';
  /** A name that the bot does not know. A `homely` one sounds like the writer's own life: "Uncle Derek", "Blackpool 2019". */
  name: 'homely' | 'strange' | null;
}

const MOST_MEANINGS = 6;
const MOST_SENSES = 16;
const SHORTEST_HALF = 3;
const NOISE =
  /[^aeiouy\d]{5}|(.)\1\1|^[^aeiouy\d]+$|q[^u]|[a-z]\d+[a-z]|asd|sdf|dfg|fgh|hjk|jkl|qwe|zxc|xcv|uiop/;
const HOMELY =
  /\b(?:my|our|his|her|mum|mom|dad|nana?|gran|grand[mp]a|oma|opa|uncle|aunt(?:ie|y)?|cousin|mrs?|miss|incident|(?:19|20)\d\d)\b|\p{L}['’]s\b/iu;

function standingOf(text: string, tokens: string[]): Heard['standing'] {
  if (tokens.length === 0) return /\p{Extended_Pictographic}/u.test(text) ? 'private' : 'noise';
  if (tokens.join('').length < 2 && /^[a-z\d]/.test(at(tokens, 0))) return 'invented';
  // A word in another script may well be one that the table knows.
  const strange = tokens.filter(
    (token) =>
      /^[a-z\d]+$/.test(token) &&
      !/^\d{1,4}$/.test(token) &&
      ![token, token.replace(/s$/, '')].some(isHeardOf),
  );
  if (strange.some((token) => NOISE.test(token) || /^\d+$/.test(token))) return 'noise';
  return strange.length * 2 > tokens.length ? 'invented' : 'private';
}

/** "Book" and "worm" in "bookworm". */
function halvesOf(token: string): Word[] {
  const graph = lexicon();
  const halves: Word[] = [];
  for (let cut = SHORTEST_HALF; cut <= Math.min(12, token.length - SHORTEST_HALF); cut++) {
    const both = [token.slice(0, cut), token.slice(cut)].flatMap((half) => graph.find(half) ?? []);
    if (both.length === 2 && both.every((half) => half < graph.sayable)) halves.push(...both);
  }
  return halves;
}

const homophonesOf = (word: Word): Word[] =>
  lexicon()
    .links(word)
    .flatMap(({ kind, to }) => (kind === 'homophone' || kind === 'pun' ? to : []));

const unique = (words: Word[], most: number): Word[] => [...new Set(words)].slice(0, most);

export function hear(text: string): Heard {
  const graph = lexicon();
  const word = graph.find(text);
  const tokens = contentTokensOf(text);
  const parts = word === undefined || tokens.length > 1 ? partsOf(text).map((part) => part.word) : [];
  const meanings = unique([...(word === undefined ? [] : [word]), ...parts], MOST_MEANINGS);
  const patter = patterOf(text);
  const senses = [...sensesOf(text), ...patter].flatMap((sense) => graph.find(sense) ?? []);
  const associations = associationsOf(text);
  const guessed = word !== undefined || senses.length > 0 ? 'known' : standingOf(text, tokensOf(text));
  const standing = guessed !== 'known' && associations.length > 0 ? 'private' : guessed;
  const isName = (token: string): boolean => {
    const known = graph.find(token);
    return known === undefined ? partsOf(token).length === 0 : graph.trait(known, 'name') > 0;
  };
  return {
    text,
    key: keyOf(text),
    gist: gistOf(text),
    tokens,
    word,
    meanings,
    senses: unique(senses, MOST_SENSES),
    echoes: unique(
      [...meanings.flatMap(homophonesOf), ...tokens.slice(0, MOST_MEANINGS).flatMap(halvesOf)],
      MOST_SENSES,
    ),
    patter: patter.map(gistOf),
    associations,
    standing,
    name:
      standing !== 'private' ? null : HOMELY.test(text) ? 'homely' : tokens.some(isName) ? 'strange' : null,
  };
}

/** An entry of the bots' routines that is no plain word. */
export const isWrittenJoke = ({ word, patter }: Heard): boolean => word === undefined && patter.length > 0;
