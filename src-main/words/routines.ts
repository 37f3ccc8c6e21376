import { at } from '@shared/lists';
import { lexicon, type Word } from './lexicon';
import { expected, readLines, type Line } from './rows';
import { capitalised } from './spelling';

const GENRES = { p: 'pun', d: 'double', w: 'wry', f: 'pop', s: 'scholar', t: 'paranoid' } as const;
export type Genre = (typeof GENRES)[keyof typeof GENRES];

/** A short joke between a card and some plain words. It can be told in either direction. */
export interface Routine {
  card: string;
  genre: Genre;
  /** Outward from the card. */
  entries: string[];
  /** Any of these follows from the last entry. */
  doors: string[];
  /** Routines that start alike are one joke, whichever card they hang on. */
  joke: string;
}

/** One way to tell a routine: from some word, through these entries, to another. */
export interface Telling {
  routine: Routine;
  entries: string[];
  to: Word;
  /** That word, as the routine spells it. */
  exit: string;
  /** The door's place among the routine's, where the first is the surest. */
  door: number;
  /** It starts from the routine's card. */
  outward: boolean;
}

/** Enough to know a bot's entry again, and many times faster than `keyOf`. */
export const jokeOf = (entry: string): string => entry.toLowerCase();

const isTag = (tag: string): tag is keyof typeof GENRES => Object.hasOwn(GENRES, tag);

export function parseRoutines(lines: Line[]): Routine[] {
  let card: string | undefined;
  return lines.flatMap((line) => {
    const [tag, rest] = [line.text.charAt(0), line.text.slice(2)];
    if (tag === '=') {
      card = rest;
      return [];
    }
    const entries = rest.split(' > ');
    const doors = entries.pop()?.split('/') ?? [];
    if (card === undefined) throw expected('= Card', line);
    if (!isTag(tag) || entries.length === 0) throw expected('tag Entry > Door/Door', line);
    return { card, genre: GENRES[tag], entries, doors, joke: jokeOf(at(entries, 0)) };
  });
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

export class Stock {
  private readonly words = new Map<string, Word | undefined>();
  private readonly byCard = new Map<Word | undefined, Routine[]>();
  private readonly byDoor = new Map<Word | undefined, Routine[]>();
  private readonly byJoke = new Map<string, Routine[]>();
  private readonly tellings = new Map<Word, Telling[]>();

  constructor(readonly routines: Routine[]) {
    for (const routine of routines) {
      addTo(this.byJoke, routine.joke, routine);
      addTo(this.byCard, this.wordOf(routine.card), routine);
      for (const door of routine.doors) addTo(this.byDoor, this.wordOf(door), routine);
    }
  }

  /** The routines written for a card. */
  about(card: string): Routine[] {
    const word = lexicon().find(card);
    return word === undefined ? [] : (this.byCard.get(word) ?? []);
  }

  firstWith(joke: string): Routine | undefined {
    return this.byJoke.get(joke)?.[0];
  }

  /** Out through the word's own routines, and back through those that have it for a door. */
  from(word: Word): Telling[] {
    const known = this.tellings.get(word);
    if (known) return known;
    const telling = (routine: Routine, entries: string[], exit: string, door: number): Telling[] => {
      const to = this.wordOf(exit);
      return to === undefined || to === word
        ? []
        : [{ routine, entries, to, exit, door, outward: this.wordOf(routine.card) === word }];
    };
    const outward = (this.byCard.get(word) ?? []).flatMap((routine) => {
      const { entries, doors, genre } = routine;
      const through = doors.flatMap((door, place) => telling(routine, entries, door, place));
      // Where the joke is complete on an everyday word, that word is a door too.
      const complete = entries.length > 1 || genre === 'pun';
      return complete
        ? [...through, ...telling(routine, entries.slice(0, -1), at(entries, entries.length - 1), 0)]
        : through;
    });
    const inward = (this.byDoor.get(word) ?? []).flatMap((routine) => {
      const door = routine.doors.findIndex((text) => this.wordOf(text) === word);
      return telling(
        routine,
        routine.entries.toReversed(),
        capitalised(routine.card.replace(/^An? /, '')),
        door,
      );
    });
    const all = [...outward, ...inward];
    this.tellings.set(word, all);
    return all;
  }

  /** Only for texts of the stock or the graph, which are few enough to remember. */
  wordOf(text: string): Word | undefined {
    if (!this.words.has(text)) this.words.set(text, lexicon().find(text));
    return this.words.get(text);
  }
}

let loaded: Stock | undefined;

/** Read on first need, once per thread. */
export const stock = (): Stock => (loaded ??= new Stock(parseRoutines(readLines('routines'))));
