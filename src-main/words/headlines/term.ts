import type { WordRole } from '@shared/cards';
import type { Mark } from '@shared/games/scorpion/constants';
import { withoutArticle } from '@shared/games/scorpion/headlines';
import { at, maxBy } from '@shared/lists';
import { answerNotes, wordNotes } from './card-notes';
import { entryFor } from './entry';
import { FUNCTION_WORDS } from './function-words';
import { basesOf } from './inflect';
import { lookUp, type Entry } from './lexicon';
import { remembering } from './remembering';
import { blend, type Shares } from './tags';

/** One card as the editor reads it. A card of several words acts as one. */
export interface Term extends Entry {
  /** As the line prints it. */
  text: string;
  /** As the card has it, with any article. */
  name: string;
  /** In lower case, without accents or punctuation. */
  key: string;
  /** As a verb, how well it ends a sentence: 0 to 1. */
  intransitive: number;
  /** A trivia answer or the like: a complete name, which is not half of another. */
  whole: boolean;
  /** Begins with `a` or `the`, so nothing can go in front of it. */
  article: boolean;
  plural: boolean;
  /** A player gave its roles, which overrule those of a built-in card with the same text. */
  ownRoles?: boolean;
}

const ARTICLE = /^(?:a|an|the) (?=.)/;

const keyOf = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’.]/gu, '')
    .replace(/[^\p{L}\p{N}&]+/gu, ' ')
    .trim();

function wordTerm(text: string, key: string): Term {
  const entry = entryFor(key);
  const intransitive = Math.min(1, 1.15 - entry.transitive);
  return {
    ...entry,
    text,
    name: text,
    key,
    intransitive,
    lemma: entry.lemma || key,
    whole: false,
    article: false,
    plural: false,
  };
}

/** A noun phrase, read by its head: `hanging gardens` of Babylon. */
function nameTerm(text: string, key: string): Term {
  const bare = key.replace(ARTICLE, '');
  const words = bare.replace(/ (?:of|in|on|at|and|from|with|for|the) .*/, '').split(' ');
  const head = wordTerm(text, at(words, words.length - 1));
  const listed = lookUp(bare) ?? head;
  const isCommon = /^an? /.test(key) || text.includes(` ${head.key}`) || (head.shares.plural ?? 0) > 0.5;
  const listedKind =
    isCommon || (words.length === 1 && listed.commonKind === 'creature') ? listed.commonKind : listed.kind;
  const looksPersonal =
    !lookUp(bare) && /^\p{Lu}\S+ \p{Lu}\S+$/u.test(text) && bare === key && (head.shares.name ?? 0) > 0.5;
  const notes = answerNotes(text);
  const kind = notes?.kind ?? (looksPersonal ? 'person' : listedKind);
  const looksPlural =
    (head.shares.plural ?? 0) + (head.shares.verbs ?? 0) > 0.5 ||
    (key.startsWith('the ') && /[^isu]s$/.test(head.key));
  const plural =
    notes?.plural ?? (looksPlural && !/^an? /.test(key) && (kind !== 'person' || key.startsWith('the ')));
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

/** `Blows Up` is `blow up`, and `Deep-Fried` is `deep-fry`. */
const lemmaOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\p{L}+(?= |$)/u, (word) => entryFor(word).lemma || (basesOf(word).find(lookUp) ?? word));

/** A built-in headline card plays each of its roles freely, and any other part that the lexicon allows less so. */
function taggedTerm(text: string, key: string, roles: WordRole[]): Term {
  const plain = key.includes(' ') ? phraseTerm(text, key) : wordTerm(text, key);
  const tags = roles.filter((role) => role !== 'intransitive');
  const tagged: Shares = Object.fromEntries(tags.map((tag) => [tag, 0.5 + (plain.shares[tag] ?? 0)]));
  const alone = roles.includes('intransitive');
  return {
    ...plain,
    shares: blend([tagged, 1], [plain.whole ? {} : plain.shares, 0.03]),
    lemma: lemmaOf(text),
    transitive: alone ? plain.transitive : Math.max(plain.transitive, 0.9),
    intransitive: alone ? 1 : plain.intransitive * 0.4,
    whole: false,
  };
}

/** Reads any card from its text alone, so that players' own cards need no tags. */
export const readCard = remembering((text: string): Term => {
  const key = keyOf(text);
  if (answerNotes(text)) return nameTerm(text, key);
  const roles = wordNotes(text)?.roles;
  if (roles) return taggedTerm(text, key, roles);
  return key.includes(' ') ? phraseTerm(text, key) : wordTerm(text, key);
});

/** Reads a card that is known to be a trivia answer: `Jaws` and `Bath` are then names, whatever else they mean. */
export const readAnswer = remembering((text: string): Term => nameTerm(text, keyOf(text)));

/** Reads a card that is known to be a headline word: `Fan Club` is then a noun and no name, and `Deep-Fries` a verb. */
export const readWord = remembering((text: string): Term => {
  const term = readCard(text);
  if (!term.whole || term.article) return term;
  const [first = '', ...rest] = text.split(/\s+/);
  const opener = wordTerm(text, keyOf(first).replace(/.* /, ''));
  const verb = { ...opener, key: term.key, lemma: lemmaOf(text) };
  if (rest.length === 0) return verb;
  // `Eats Lunch` has its object already.
  if ((opener.shares.verbs ?? 0) > 0.5)
    return { ...verb, shares: { verbs: 1 }, transitive: 0, intransitive: 1 };
  return { ...term, whole: false, shares: { noun: 1 } };
});

const readRoles = remembering((card: string): Term => {
  const [text, ...roles] = JSON.parse(card) as [string, ...WordRole[]];
  // "Stands alone" says nothing of the tense, which is then the word's own.
  const tags = roles.every((role) => role === 'intransitive') ? [verbFormOf(text), ...roles] : roles;
  const key = keyOf(text);
  const term = { ...taggedTerm(text, key, tags), article: false, ownRoles: true };
  // `Pitches A Tent` has its object already.
  const hasObject =
    roles.includes('intransitive') && text.includes(' ') && !FUNCTION_WORDS.has(key.replace(/.* /, ''));
  return hasObject ? { ...term, transitive: 0 } : term;
});

function verbFormOf(text: string): WordRole {
  const { shares } = readWord(text);
  return maxBy(['verbs', 'past', 'verb', 'gerund'] as const, (form) => shares[form] ?? 0);
}

/** Reads a headline word as its card says to. A built-in word's roles are known from its text. */
export const readWordAs = (text: string, roles: readonly WordRole[] = []): Term =>
  roles.length === 0 || roles.join() === wordNotes(text)?.roles.join()
    ? readWord(text)
    : readRoles(JSON.stringify([text, ...roles]));

const readNoted = remembering((card: string): Term => {
  const [text, note] = JSON.parse(card) as [string, string];
  // "Our dog, who eats socks": a note begins by saying what its subject is.
  const [what = ''] = note.split(/[,.;:(]|\s(?:who|that|which|and|from|with|in|at|-)\s/i);
  const said = /^(?:my|our|an?|the|his|her|their|\p{L}+['’]s)\s/iu.test(what) ? what : '';
  const { shares, commonKind } = entryFor(
    keyOf(said)
      .replace(/ of .*/, '')
      .replace(/.* /, ''),
  );
  const isNoun = said !== '' && (shares.noun ?? 0) + (shares.plural ?? 0) > 0.3;
  const term = readAnswer(text);
  return isNoun ? { ...term, kind: commonKind, plural: (shares.plural ?? 0) > 0.5 } : term;
});

/** Reads a trivia answer as what its note calls it: `Biscuit` is a creature if it is "our dog". */
export const readAnswerAs = (text: string, note: string | undefined): Term =>
  note ? readNoted(JSON.stringify([text, note])) : readAnswer(text);

/** The card as a line prints it that leaves out its article. */
export const withoutItsArticle = remembering((term: Term): Term =>
  term.article ? { ...term, text: withoutArticle(term.text), article: false } : term,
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
  const found = answerNotes(text) ? undefined : SIGNS.find(([sign]) => sign.test(text));
  return found ? { text: text.replace(found[0], ''), mark: found[1] } : { text, mark: null };
}
