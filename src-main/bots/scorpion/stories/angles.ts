import type { Attachment, Clause, Phrase, Reading } from '../../../words/headlines/clauses';
import { mention, wordsFor, type Mention } from '../../../words/headlines/mention';
import type { Term } from '../../../words/headlines/term';
import type { Cast } from './lines';
import { inFull } from './prose';

/** Something in a headline to make a joke about: the key of its lines, and who stands in their blanks. */
export interface Angle {
  key: string;
  cast: Cast;
  /** The card that the joke is about; a story uses each once. */
  term: Term;
  /** Higher is tried first: a joke written for this very word beats one for any word. */
  rank: number;
}

/** A phrase without its opening adjectives: `the gopher scam` is worth repeating, but not that it was devoted. */
function headMention(phrase: Phrase): Mention | undefined {
  const name = phrase.findLastIndex(({ term }) => term.whole);
  return phrase.length > 0 ? inFull(phrase.slice(name)) : undefined;
}

/** A participle also has its verb's jokes, as far as they leave out who did it. */
const described = (term: Term, x: Mention | undefined, rank: number): Angle[] => [
  { key: `modifier ${term.key}`, cast: { x }, term, rank },
  ...(term.shares.past ? [{ key: `verb ${term.lemma}`, cast: { o: x }, term, rank }] : []),
];

/** The jokes in a noun phrase. `x` is the answer that a word is about: the gopher of `Gopher Scam`. */
function inPhrase(phrase: Phrase, star: Term | undefined): Angle[] {
  return phrase.flatMap(({ term, modifier }, index): Angle[] => {
    if (term.whole) return [{ key: `kind ${term.kind}`, cast: { x: mention(term) }, term, rank: 1 }];
    const word = { text: wordsFor(term), plural: false };
    if (modifier) {
      const cast = { x: mention(phrase[index + 1]?.term ?? term), word };
      return index === phrase.length - 1
        ? []
        : [...described(term, cast.x, 3), { key: 'any modifier', cast, term, rank: 1 }];
    }
    const about = phrase.slice(0, index).findLast((other) => other.term.whole)?.term ?? star;
    const cast = { x: about && mention(about), word };
    return [
      { key: `noun ${term.key}`, cast, term, rank: 3 },
      { key: mention(term).plural ? 'any plural' : 'any noun', cast, term, rank: 1.5 },
    ];
  });
}

function inClause(
  { subject, about, verb, object, details }: Clause,
  actor: Phrase,
  star: Term | undefined,
): Angle[] {
  const s = headMention(actor);
  const linked = ({ preposition: term, phrase }: Attachment, left: Phrase): Angle[] => [
    {
      key: `preposition ${term.key}`,
      cast: { s: headMention(left), o: headMention(phrase) },
      term,
      rank: 2.8,
    },
    ...inPhrase(phrase, star),
  ];
  const angles = [
    ...inPhrase(subject, star),
    ...inPhrase(object, star),
    ...about.flatMap((each) => linked(each, subject)),
    ...details.flatMap((each) => linked(each, object.length > 0 ? object : actor)),
  ];
  if (!verb) return angles;
  const { term, mood } = verb;
  if (mood === 'passive') return [...angles, ...described(term, s, 3.5)];
  if (mood === 'verb' && object.length === 0 && term.intransitive >= 0.5)
    return [
      ...angles,
      { key: `alone ${term.lemma}`, cast: { x: s }, term, rank: 4 },
      { key: 'any alone', cast: { x: s }, term, rank: 1.5 },
    ];
  const cast = { s: mood === 'command' ? { text: 'one reader', plural: false } : s, o: headMention(object) };
  return [
    ...angles,
    { key: `verb ${term.lemma}`, cast, term, rank: 4 },
    { key: 'any verb', cast, term, rank: 2 },
  ];
}

export function anglesOf({ clauses, source, strays }: Reading, star: Term | undefined): Angle[] {
  let actor: Phrase = [];
  return [
    ...clauses.flatMap((clause) =>
      inClause(clause, (actor = clause.subject.length > 0 ? clause.subject : actor), star),
    ),
    ...inPhrase(source.phrase, star),
    ...strays.map((term) => ({
      key: 'any stray',
      cast: { word: { text: term.text, plural: false } },
      term,
      rank: 3.2,
    })),
  ];
}
