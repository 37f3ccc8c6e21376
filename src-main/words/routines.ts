import { at } from '@shared/lists';
import { lexicon, type Word } from './lexicon';
import { expected, readLines, type Line } from './rows';
import { capitalised, contentTokensOf } from './spelling';

export const GENRES = { p: 'pun', d: 'double', w: 'wry', f: 'pop', s: 'scholar', t: 'paranoid' } as const;
export type Genre = (typeof GENRES)[keyof typeof GENRES];

/** Doors that every card has jokes to, so that any two cards meet at one with no filler between their jokes. */
export const HUBS: readonly string[] =
  `Bank, Boss, Marriage, Dating, Divorce, Politician, Doctor, Lawyer, Prison,
  Police, Church, School, Football, Boxing, Theatre, Rock star, Pub, Chef, Army, Computer, Funeral, Baby, Diet,
  Fashion, Newspaper, Sailor, Gambling, Therapy, Royalty, Spy`.split(/,\s+/);

/** A single entry that belongs to its card in one sense, and to a hub in another. */
export const isPivot = ({ entries, doors }: Routine): boolean =>
  entries.length === 1 && doors.every((door) => HUBS.includes(door));

/** Only a choice routine is easy enough to follow away from its card. A pivot would lead from hub to hub for ever. */
const travels = (routine: Routine): boolean => routine.choice && !isPivot(routine);

/** A short joke between a card and some plain words. It can be told in either direction. */
export interface Routine {
  card: string;
  genre: Genre;
  /** Among the best: crisp, and clear from either end. Its tag is a capital. */
  choice: boolean;
  /** Outward from the card. */
  entries: string[];
  /** Any of these follows from the last entry. */
  doors: string[];
  /** Routines that start alike are one joke, whichever card they hang on. */
  joke: string;
}

/** One way to tell a routine: from some word to another. */
export interface Telling {
  routine: Routine;
  /** With the word that it leads to, unless that is a hinge. */
  entries: string[];
  to: Word;
  /** It leads to a word inside its last entry, so whatever leads to "Mint" may lead straight to "Mint condition". */
  hinged: boolean;
  /** The door's place among the routine's, where the first is the surest. */
  door: number;
  /** It starts from the routine's card. */
  outward: boolean;
}

/** What the ways out that nobody wrote count as, in places among the doors. */
const POOR_DOOR = 4;
const HINGE_DOOR = 3;
const VIVID = 0.45;

/** Enough to know a bot's entry again, and many times faster than `keyOf`. */
export const jokeOf = (entry: string): string => entry.toLowerCase();

const isTag = (tag: string): tag is keyof typeof GENRES => Object.hasOwn(GENRES, tag);

export function parseRoutines(lines: Line[]): Routine[] {
  let card: string | undefined;
  return lines.flatMap((line) => {
    const [mark, rest] = [line.text.charAt(0), line.text.slice(2)];
    const tag = mark.toLowerCase();
    if (tag === '=') {
      card = rest;
      return [];
    }
    const entries = rest.split(' > ');
    const doors = entries.pop()?.split('/') ?? [];
    if (card === undefined) throw expected('= Card', line);
    if (!isTag(tag) || entries.length === 0) throw expected('tag Entry > Door/Door', line);
    return { card, genre: GENRES[tag], choice: mark !== tag, entries, doors, joke: jokeOf(at(entries, 0)) };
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
      if (travels(routine)) for (const door of routine.doors) addTo(this.byDoor, this.wordOf(door), routine);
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

  /** Out through every routine of an imposed word. */
  fromCard(word: Word): Telling[] {
    const ordinary = (this.byCard.get(word) ?? []).filter((routine) => !travels(routine));
    return [...this.from(word), ...ordinary.flatMap((routine) => this.outward(routine))];
  }

  /** In passing: out through the word's own, and back through its doors. */
  from(word: Word): Telling[] {
    const tellings =
      this.tellings.get(word) ??
      [
        ...(this.byCard.get(word) ?? []).flatMap((routine) =>
          travels(routine) ? this.outward(routine) : [],
        ),
        ...(this.byDoor.get(word) ?? []).flatMap((routine) => this.inward(routine, word)),
      ].filter(({ to }) => to !== word);
    this.tellings.set(word, tellings);
    return tellings;
  }

  private outward(routine: Routine): Telling[] {
    const { entries, doors, genre, choice } = routine;
    const last = at(entries, entries.length - 1);
    const to = (text: string, way: Pick<Telling, 'entries' | 'door' | 'hinged'>): Telling[] => {
      const word = this.wordOf(text);
      return word === undefined ? [] : [{ ...way, routine, to: word, outward: true }];
    };
    // Where the last entry is a word of the graph, it is a door too: a poor one, if the joke is in the step after it.
    const complete = entries.length > 1 || genre === 'pun';
    const tokens = contentTokensOf(last);
    const hinges = choice && tokens.length === 2 ? tokens.filter((token) => this.isVivid(token)) : [];
    return [
      ...doors.flatMap((text, door) => to(text, { entries: [...entries, text], door, hinged: false })),
      ...to(last, { entries, door: complete ? 0 : POOR_DOOR, hinged: false }),
      ...hinges.flatMap((token) => to(token, { entries, door: HINGE_DOOR, hinged: true })),
    ];
  }

  private inward(routine: Routine, from: Word): Telling[] {
    const to = this.wordOf(routine.card);
    const door = routine.doors.findIndex((text) => this.wordOf(text) === from);
    const entries = [...routine.entries.toReversed(), capitalised(routine.card.replace(/^An? /, ''))];
    return to === undefined ? [] : [{ routine, entries, to, door, outward: false, hinged: false }];
  }

  private isVivid(token: string): boolean {
    const word = this.wordOf(token);
    return (
      word !== undefined &&
      word < lexicon().sayable &&
      lexicon().trait(word, 'bland') < VIVID &&
      !token.endsWith('ing')
    );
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
