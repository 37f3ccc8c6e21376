import type { Mark } from '@shared/games/scorpion/constants';
import { at } from '@shared/lists';
import { headOf, readingOf, type Phrase } from './clauses';
import type { Parse } from './parse';
import { isHuman } from './tags';
import type { Term } from './term';

/** Something that the grammar allows a card at a time, but that loses a reader who takes in the whole line. */
export interface Muddle {
  fault: 'crowded' | 'apostrophes' | 'colons' | 'hyphen' | 'idle-verb' | 'no-object';
  term: Term;
  /** On the scale of a parse's score. */
  cost: number;
}

const LONGEST_EASY_PHRASE = 3;
const PER_EXTRA_CARD = 0.6;
const SECOND_APOSTROPHE = 0.9;
const SECOND_COLON = 1.2;
const LONG_HYPHEN = 0.9;
const ABSTRACT_VICTIM = 0.7;
const IDLE_VERB = 0.7;

function inPhrase(phrase: Phrase, hasVerb: boolean): Muddle[] {
  const crowding = phrase
    .slice(LONGEST_EASY_PHRASE)
    .map(({ term }): Muddle => ({ fault: 'crowded', term, cost: PER_EXTRA_CARD }));
  // `A Bison’s Crowns`: the reader takes the card for a verb, and waits for its object.
  const idle = phrase
    .filter(({ term: { whole, shares } }) => !whole && (shares.verbs ?? 0) > 0.5)
    .map(({ term }): Muddle => ({
      fault: hasVerb || term !== headOf(phrase) || phrase.length === 1 ? 'idle-verb' : 'no-object',
      term,
      cost: IDLE_VERB * (term.shares.verbs ?? 0),
    }));
  return [...crowding, ...idle];
}

/** `Kisses A Stray Cat Chaos`: the reader has the cat kissed before learning that it only describes something. */
function inObject(phrase: Phrase): Muddle[] {
  const [before, last] = [phrase.at(-2), phrase.at(-1)];
  if (!before?.term.whole || !last || last.mark || isHuman(last.term.kind)) return [];
  return [{ fault: 'crowded', term: last.term, cost: ABSTRACT_VICTIM }];
}

/** Only a line with trivia answers has any: a newsroom's own stacks of short nouns read well enough. */
export function muddlesIn(parsed: Parse): Muddle[] {
  const { terms, steps } = parsed;
  if (!terms.some(({ whole }) => whole)) return [];
  const { clauses, source } = readingOf(parsed);
  const phrases = clauses.flatMap(({ subject, about, object, details }) => [
    subject,
    object,
    ...[...about, ...details].map(({ phrase }) => phrase),
  ]);
  const hasVerb = clauses.some(({ verb }) => verb);
  const after = (mark: Mark): Term[] => terms.filter((_, index) => at(steps, index).rule.mark === mark);
  // `A Pogo Stick-Cursed`: the hyphen seems to tie only the last word.
  const loose = after('hyphen').filter((term) =>
    terms[terms.indexOf(term) - 1]?.key.replace(/^(?:an?|the) /, '').includes(' '),
  );
  return [
    ...[...phrases, source.phrase].flatMap((phrase) => inPhrase(phrase, hasVerb)),
    ...clauses.flatMap(({ object }) => inObject(object)),
    ...loose.map((term): Muddle => ({ fault: 'hyphen', term, cost: LONG_HYPHEN })),
    ...after('colon')
      .slice(1)
      .map((term): Muddle => ({ fault: 'colons', term, cost: SECOND_COLON })),
    ...after('possessive')
      .slice(1)
      .map((term): Muddle => ({ fault: 'apostrophes', term, cost: SECOND_APOSTROPHE })),
  ];
}
