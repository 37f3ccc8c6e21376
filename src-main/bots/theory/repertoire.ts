import type { RoundView } from '@shared/games/theory/contract';
import type { Seat } from '@shared/games/types';
import { at, maxBy } from '@shared/lists';
import { seedFrom } from '@shared/random';
import { jokeOf, stock, type Routine } from '../../words/routines';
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

  // The routines for this round's cards are picked in turn, so that everybody has some for each card.
  const tellers = new Map<string, Seat>();
  let turn = salt;
  for (const card of jokers.length > 0 ? dealt : []) {
    const left = new Set(
      stock()
        .about(card)
        .filter(({ joke }) => !spent.has(joke) && !tellers.has(joke)),
    );
    while (left.size > 0) {
      const joker = at(jokers, turn++ % jokers.length);
      const routine = maxBy([...left], (each) => appeal(joker, each));
      left.delete(routine);
      tellers.set(routine.joke, joker.seat);
    }
  }
  const drafted = new Map(tellers);

  return {
    mayTell(routine) {
      const { joke } = routine;
      if (spent.has(joke) || jokers.length === 0) return false;
      if (!tellers.has(joke)) {
        // By the joke's first routine, since the same joke may be filed under another genre for another card.
        const first = stock().firstWith(joke) ?? routine;
        tellers.set(joke, maxBy(jokers, (joker) => appeal(joker, first)).seat);
      }
      return tellers.get(joke) === seat;
    },
    mayOpen: (entry) =>
      (drafted.get(jokeOf(entry)) ?? at(company, seedFrom(salt, jokeOf(entry)) % company.length).seat) ===
      seat,
  };
}
