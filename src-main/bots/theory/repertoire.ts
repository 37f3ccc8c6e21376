import type { RoundView } from '@shared/games/theory/contract';
import type { Seat } from '@shared/games/types';
import { at, maxBy } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import { HUBS, isPivot, jokeOf, stock, type Routine } from '../../words/routines';
import type { Member } from './company';

/** What one bot may say in one round. */
export interface Repertoire {
  mayTell(routine: Routine): boolean;
  /** Whether this entry may follow the keyword. */
  mayOpen(entry: string): boolean;
}

export const ANYTHING: Repertoire = { mayTell: () => true, mayOpen: () => true };

type Cards = Pick<RoundView, 'conspiracy' | 'accomplices' | 'culprits'>;

/** Taste mostly decides who gets a routine, and this much is left to chance. */
const LUCK = 0.8;
const CHOICE = 1.5;

/**
 * Bots write at the same time and cannot see each other's lists. So each works out the same division of the jokes from what is
 * public, and keeps to its own share. Nobody gets a joke that is among the `heard` entries.
 */
export function repertoireOf(
  seat: Seat,
  company: Member[],
  cards: Cards,
  heard: Iterable<string>,
): Repertoire {
  const spent = new Set(Array.from(heard, jokeOf));
  const { keywords } = cards.conspiracy;
  const dealt = [...keywords, ...cards.accomplices.map(({ text }) => text), ...cards.culprits];
  const salt = seedFrom(...dealt);
  const jokers = company.filter(({ personality }) => personality.humour);
  const appeal = ({ seat: whose, personality }: Member, { genre, joke, choice }: Routine): number =>
    (personality.humour?.genres[genre] ?? 0) +
    (choice ? CHOICE : 0) +
    (LUCK * seedFrom(salt, whose, joke)) / 2 ** 32;

  // Pivots go with their hub, since they are of use only in pairs.
  const hubs = createRandom(salt).shuffled(HUBS);
  const keeperOf = ({ doors }: Routine): Member => at(jokers, hubs.indexOf(at(doors, 0)) % jokers.length);

  // The other routines for this round's cards are picked in turn, so that everybody has some for each card.
  const tellers = new Map<string, Seat>();
  let turn = salt;
  for (const card of jokers.length > 0 ? dealt : []) {
    const left = new Set(
      stock()
        .about(card)
        .filter(({ joke }) => !spent.has(joke) && !tellers.has(joke)),
    );
    for (const pivot of [...left].filter(isPivot)) {
      left.delete(pivot);
      tellers.set(pivot.joke, keeperOf(pivot).seat);
    }
    while (left.size > 0) {
      const joker = at(jokers, turn++ % jokers.length);
      const routine = maxBy([...left], (each) => appeal(joker, each));
      left.delete(routine);
      tellers.set(routine.joke, joker.seat);
    }
  }
  const drafted = new Map(tellers);

  function isMine(joke: string): boolean {
    // By the joke's first routine, since the same joke may be filed under another genre for another card.
    const first = stock().firstWith(joke);
    if (!first) return true;
    if (spent.has(joke) || jokers.length === 0) return false;
    if (!tellers.has(joke)) tellers.set(joke, maxBy(jokers, (joker) => appeal(joker, first)).seat);
    return tellers.get(joke) === seat;
  }

  return {
    // A routine's later entry may be another's whole joke, unless it is only a word.
    mayTell: ({ entries }) =>
      entries.every(
        (entry, place) => (place > 0 && stock().wordOf(entry) !== undefined) || isMine(jokeOf(entry)),
      ),
    mayOpen: (entry) =>
      (drafted.get(jokeOf(entry)) ?? at(company, seedFrom(salt, jokeOf(entry)) % company.length).seat) ===
      seat,
  };
}
