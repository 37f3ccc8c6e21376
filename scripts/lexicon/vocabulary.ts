import { INNOCENT_WORDS } from '@main/vetting/blocked';
import { isClean } from '@main/vetting/filter';
import { contentTokensOf, keyOf, singularsOf, tokensOf } from '@main/words/spelling';
import { maxBy } from '@shared/lists';
import { blend, type Glove, type Vector } from './glove';
import { isTactless } from '@main/words/tact';
import { isOffensive, type Sense, type WordNet } from './wordnet';
import type { WrittenRow } from './written';

export interface Entry {
  key: string;
  label: string;
  /** Other keys that lead here: a plural, an American spelling. */
  aliases: Set<string>;
  senses: Sense[];
  /** How often each topic's files name it. A cue counts double. */
  mentions: Map<string, number>;
  /** Its place among words by frequency in print. */
  rank: number;
  /** All zeros where GloVe knows no part of it. */
  vector: Vector;
  sayable: boolean;
}

export interface Vocabulary {
  entries: Entry[];
  find(text: string): Entry | undefined;
}

const RAREST_KNOWN = 90_000;
const COMPOUND_PART_RANK = 6000;
const UNRANKED = 200_000;

const TO_BRITISH: [RegExp, string][] = [
  [/or(s|ed|ful|ite|hood|ing|y)?$/, 'our$1'],
  [/er$/, 're'],
  [/([iy])z(e|er|ed|ing|ation)$/, '$1s$2'],
  [/l(er|ed|ing|or)$/, 'll$1'],
  [/nse$/, 'nce'],
  [/og$/, 'ogue'],
  [/^gray/, 'grey'],
  [/^mustache/, 'moustache'],
  [/^pajama/, 'pyjama'],
  [/^airplane/, 'aeroplane'],
  [/^donut/, 'doughnut'],
  [/^jewelry/, 'jewellery'],
  [/^plow/, 'plough'],
  [/^math$/, 'maths'],
  [/^yogurt/, 'yoghurt'],
  [/^cozy/, 'cosy'],
  [/^chili/, 'chilli'],
  [/^aluminum/, 'aluminium'],
  [/^whiskey/, 'whisky'],
  [/^omelet$/, 'omelette'],
  [/^mold/, 'mould'],
];

/** Plurals that mean something of their own. */
const OWN_PLURALS = new Set(
  `news glasses shorts arms goods blues means manners customs woods mars physics politics economics maths jeans pants tights
  boxers trunks odds lens darts checkers draughts bonkers james paris atlas texas chaos alas mrs yes spectacles`.split(
    /\s+/,
  ),
);

const isCapitalised = (text: string): boolean => /^\p{Lu}/u.test(text);
const tally = (counts: Map<string, number>, item: string, weight: number) =>
  counts.set(item, (counts.get(item) ?? 0) + weight);

/** Maps any spelling to the one key that its word is filed under. */
function keyResolver(rows: WrittenRow[], { senses }: WordNet): (text: string) => string {
  const lemmaKeys = new Set([...senses.keys()].map(keyOf));
  const responses = rows.flatMap((row) => row.responses);
  const writtenKeys = new Set([...rows.map((row) => row.cue), ...responses].map(keyOf));
  const commonKeys = new Set(responses.filter((text) => !isCapitalised(text)).map(keyOf));
  const nameKeys = new Set(responses.filter(isCapitalised).map(keyOf));

  const british = (key: string): string => {
    const own = senses.get(key)?.[0]?.synset.lemmas ?? [];
    return (
      TO_BRITISH.map(([from, to]) => key.replace(from, to)).find(
        (other) => other !== key && own.includes(other),
      ) ?? key
    );
  };
  const singular = (key: string): string => {
    if (OWN_PLURALS.has(key) || (nameKeys.has(key) && !commonKeys.has(key))) return key;
    if (lemmaKeys.has(key) && /(?:us|is|ics|as|os)$/.test(key)) return key;
    const forms = singularsOf(key);
    return forms.find((form) => writtenKeys.has(form)) ?? forms.find((form) => lemmaKeys.has(form)) ?? key;
  };
  return (text) => british(singular(keyOf(text)));
}

function isWorthKnowing(lemma: string, senses: Sense[], glove: Glove): boolean {
  const ranks = lemma.split(' ').map((part) => glove.get(part)?.rank ?? UNRANKED);
  if (!/^[a-z]{2,}(?: [a-z]{3,})?$/.test(lemma) || contentTokensOf(lemma).length < ranks.length) return false;
  if (ranks.length === 1) return Math.max(...ranks) < RAREST_KNOWN;
  return Math.max(...ranks) < COMPOUND_PART_RANK && senses.some(({ synset }) => synset.id.startsWith('n'));
}

export function buildVocabulary(rows: WrittenRow[], wordNet: WordNet, glove: Glove): Vocabulary {
  const resolve = keyResolver(rows, wordNet);
  const drafts = new Map<
    string,
    Pick<Entry, 'aliases' | 'mentions' | 'senses'> & { labels: Map<string, number> }
  >();
  const note = (text: string, weight: number) => {
    const key = resolve(text);
    const draft = drafts.get(key) ?? {
      aliases: new Set(),
      mentions: new Map(),
      senses: [],
      labels: new Map(),
    };
    drafts.set(key, draft);
    if (keyOf(text) !== key) draft.aliases.add(keyOf(text));
    tally(
      draft.labels,
      text.replace(/^(?:[Aa]n?|the|to) (?=\S)/, ''),
      keyOf(text) === key ? weight : weight * 0.6,
    );
    return draft;
  };

  for (const { topic, cue, responses } of rows) {
    // Cards capitalise everything, so their cues say little about a word's case.
    tally(note(cue, topic === 'cards' ? 0.5 : 2).mentions, topic, 2);
    for (const response of responses) tally(note(response, 1).mentions, topic, 1);
  }
  for (const [lemma, senses] of wordNet.senses) {
    if (!drafts.has(resolve(lemma)) && !isWorthKnowing(lemma, senses, glove)) continue;
    const draft = note(senses[0]?.synset.lemmas.find((form) => form.toLowerCase() === lemma) ?? lemma, 0.01);
    if (draft.senses.length === 0 || lemma === resolve(lemma)) draft.senses = senses;
  }

  const entries = [...drafts].flatMap(([key, { labels, ...draft }]): Entry[] => {
    const [label] = maxBy([...labels], ([, count]) => count);
    if (key === '' || !isClean(label)) return [];
    const whole = glove.get(tokensOf(label).join('-')) ?? glove.get(key);
    const parts = whole ? [whole] : contentTokensOf(label).flatMap((token) => glove.get(token) ?? []);
    const rank = whole && !label.includes(' ') ? whole.rank : UNRANKED;
    const offensive = draft.senses.filter(({ synset }) => isOffensive(synset));
    // Bots say only words that the written rows use. The dictionary's others are dull at best.
    const trusted =
      draft.mentions.size > 0 && (INNOCENT_WORDS.has(key) || offensive.every(({ share }) => share < 0.6));
    const vector = blend(parts.map((part) => [part.vector, Math.log(10 + part.rank)]));
    return [{ ...draft, key, label, rank, vector, sayable: trusted && !isTactless(label) }];
  });
  const byKey = new Map(entries.map((entry) => [entry.key, entry]));
  const found = new Map<string, Entry | undefined>();
  return {
    entries,
    find: (text) => (found.has(text) ? found : found.set(text, byKey.get(resolve(text)))).get(text),
  };
}
