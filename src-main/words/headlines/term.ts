import type { WordRole } from '@shared/cards';
import type { Mark } from '@shared/games/scorpion/constants';
import { at } from '@shared/lists';
import { builtInDeck } from '../../decks/built-in';
import { entryFor } from './entry';
import { FUNCTION_WORDS } from './function-words';
import { lookUp, type Entry } from './lexicon';
import { remembering } from './remembering';
import { blend, type Kind, type Shares } from './tags';

/** One card as the editor reads it. A card of several words acts as one. */
export interface Term extends Entry {
  text: string;
  /** In lower case, without accents or punctuation. */
  key: string;
  /** As a verb, how well it ends a sentence: 0 to 1. */
  intransitive: number;
  /** A trivia answer or the like: a complete name, which is not half of another. */
  whole: boolean;
  /** Begins with `a` or `the`, so nothing can go in front of it. */
  article: boolean;
  plural: boolean;
}

const COLUMN_KINDS: readonly Kind[] = ['person', 'place', 'creature', 'object', 'work', 'idea'];
/** Where the lexicon is more exact than a trivia column, it is believed. */
const NARROWER: Partial<Record<Kind, Kind[]>> = { creature: ['plant'], object: ['food'], work: ['event'] };
const ARTICLE = /^(?:a|an|the) (?=.)/;
/** Many a verb is also a plural, but `Sparks` and `Rocks` seldom make a story as one. */
const RELUCTANCE: Shares = { plural: 0.18 };

const keyOf = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’.]/gu, '')
    .replace(/[^\p{L}\p{N}&]+/gu, ' ')
    .trim();

let decks: { roles: Map<string, WordRole[]>; kinds: Map<string, Kind> } | undefined;

function knownCards(): NonNullable<typeof decks> {
  return (decks ??= {
    roles: new Map(builtInDeck('headline').map(({ text, roles = [] }) => [keyOf(text), roles])),
    kinds: new Map(
      builtInDeck('trivia').flatMap(({ answers }) =>
        answers.map((answer, column) => [answer, at(COLUMN_KINDS, column)] as const),
      ),
    ),
  });
}

export const isBuiltIn = (text: string): boolean =>
  knownCards().kinds.has(text) || builtInDeck('headline').some((card) => card.text === text);

function wordTerm(text: string, key: string): Term {
  const entry = entryFor(key);
  const intransitive = Math.min(1, 1.15 - entry.transitive);
  return {
    ...entry,
    text,
    key,
    intransitive,
    lemma: entry.lemma || key,
    whole: false,
    article: false,
    plural: false,
  };
}

/** A noun phrase, read by its head: `hanging gardens` of Babylon. */
function nameTerm(text: string, key: string, column?: Kind): Term {
  const bare = key.replace(ARTICLE, '');
  const words = bare.replace(/ (?:of|in|on|at|and|from|with|for|the) .*/, '').split(' ');
  const head = wordTerm(text, at(words, words.length - 1));
  const listed = lookUp(bare) ?? head;
  const isCommon = /^an? /.test(key) || text.includes(` ${head.key}`) || (head.shares.plural ?? 0) > 0.5;
  const listedKind =
    isCommon || (words.length === 1 && listed.commonKind === 'creature') ? listed.commonKind : listed.kind;
  const looksPersonal =
    !lookUp(bare) && /^\p{Lu}\S+ \p{Lu}\S+$/u.test(text) && bare === key && (head.shares.name ?? 0) > 0.5;
  const guess = looksPersonal ? 'person' : listedKind;
  const kind = column && !NARROWER[column]?.includes(guess) ? column : guess;
  const looksPlural =
    (head.shares.plural ?? 0) + (head.shares.verbs ?? 0) > 0.5 ||
    (key.startsWith('the ') && /[^isu]s$/.test(head.key));
  const plural = looksPlural && !/^an? /.test(key) && (kind !== 'person' || key.startsWith('the '));
  return { ...head, key, kind, plural, shares: { name: 1 }, whole: true, article: bare !== key };
}

/** `Cracks down on` is a verb, `tied to` a participle and `in spite of` a preposition; any other phrase is a name. */
function phraseTerm(text: string, key: string): Term {
  const [first = '', ...rest] = key.split(' ');
  const opener = wordTerm(text, first);
  const last = FUNCTION_WORDS.get(rest.at(-1) ?? '') ?? {};
  const leadsOn = (last.preposition ?? 0) + (last.to ?? 0) + (last.of ?? 0) > 0.5;
  if (ARTICLE.test(key) || (!leadsOn && !last.particle)) return nameTerm(text, key);
  const { verb = 0, verbs = 0, past = 0, gerund = 0 } = opener.shares;
  const verbal = verb + verbs + past + gerund > 0.05;
  const shares = verbal
    ? blend([{ verb, verbs, past, gerund }, 1])
    : leadsOn
      ? { preposition: 1 }
      : { adjective: 1 };
  return {
    ...opener,
    key,
    shares,
    lemma: [opener.lemma, ...rest].join(' '),
    transitive: 1,
    intransitive: leadsOn ? 0.05 : 0.8,
  };
}

/** A built-in headline card plays each of its roles freely, and any other part that the lexicon allows less so. */
function taggedTerm(text: string, key: string, roles: WordRole[]): Term {
  const [first = '', ...rest] = key.split(' ');
  const plain = rest.length > 0 ? phraseTerm(text, key) : wordTerm(text, key);
  const tags = roles.filter((role) => role !== 'intransitive');
  const tagged: Shares = Object.fromEntries(
    tags.map((tag) => [tag, (0.5 + (plain.shares[tag] ?? 0)) * (RELUCTANCE[tag] ?? 1)]),
  );
  const alone = roles.includes('intransitive');
  return {
    ...plain,
    shares: blend([tagged, 1], [plain.whole ? {} : plain.shares, 0.03]),
    lemma: [entryFor(first).lemma || first, ...rest].join(' '),
    transitive: alone ? plain.transitive : Math.max(plain.transitive, 0.9),
    intransitive: alone ? 1 : plain.intransitive * 0.4,
    whole: false,
  };
}

/** Reads any card from its text alone, so that players' own cards need no tags. */
export const readCard = remembering((text: string): Term => {
  const key = keyOf(text);
  const column = knownCards().kinds.get(text);
  if (column) return nameTerm(text, key, column);
  const roles = knownCards().roles.get(key);
  if (roles?.length && !FUNCTION_WORDS.has(key)) return taggedTerm(text, key, roles);
  return key.includes(' ') ? phraseTerm(text, key) : wordTerm(text, key);
});

/** Reads a card that is known to be a trivia answer: `Jaws` and `Bath` are then names, whatever else they mean. */
export const readAnswer = remembering((text: string): Term =>
  nameTerm(text, keyOf(text), knownCards().kinds.get(text)),
);

const SIGNS: [RegExp, Mark][] = [
  [/:$/, 'colon'],
  [/[,;]$/, 'comma'],
  [/-$/, 'hyphen'],
  [/(?:['’]s|(?<=s)['’])$/i, 'possessive'],
];

/** Parts a card's text from the punctuation after it. */
export function splitMark(written: string): { text: string; mark: Mark | null } {
  const text = written.trim();
  const found = knownCards().kinds.has(text) ? undefined : SIGNS.find(([sign]) => sign.test(text));
  return found ? { text: text.replace(found[0], ''), mark: found[1] } : { text, mark: null };
}
