import { at } from '@shared/lists';
import type { Random } from '@shared/random';
import { lexicon, type Word } from '../../words/lexicon';
import { leadsOf, onAWhim } from '../../words/lore';
import { isPivot, jokeOf, stock, type Routine } from '../../words/routines';
import { turnAt, type Style } from '../../words/style';
import type { Humour } from './personalities';
import {
  entriesOf,
  isHinged,
  linkedFrom,
  PLAIN_RUN,
  reachesFrom,
  routinesOf,
  TURN,
  type Reach,
  type Terms,
} from './reach';
import type { Repertoire } from './repertoire';

/** The entries between two imposed words, with the routines that they tell. */
export interface Act {
  words: string[];
  routines: Routine[];
  cost: number;
}

export type Place = 'opening' | 'middle' | 'closing';

interface Meeting {
  first: Reach;
  second: Reach;
  length: number;
  cost: number;
}

/** What a routine is worth, in entries. */
const JOKE = 0.6;
const CHOICE = 1.5;
/** For a routine's second entry: a set-up makes a better joke, though not twice as good. */
const SET_UP = 0.7;
/** A pivot needs no filler on either side. */
const PIVOT = 0.8;
const PUNCHLINE = 3;
/** Cards on one subject share their links, and the straight way between them (Vespa, Italy, Gnocchi) is no fun. */
const NO_JOKE = 5;
const OVERLONG = 1.5;
const WHIM = 0.7;
const BEST_ACTS = 7;
const LONGEST_ACT = 7;
/** So that some of the best acts leave a link free for the text's other side, and for the other cards that share it. */
const ACTS_PER_LINK = 2;

/** A word left unsaid inside a phrase is one thing to work out. With a joke on its other side, it would be two. */
const canMeet = (reach: Reach, other: Reach): boolean =>
  reach.length > 0 && (!isHinged(reach) || (other.plain > 0 && other.length > 1));

/** "Bounced cheque" leads straight to "Loan shark", and saying "Bank" between them would only explain the joke. */
const speakForTheirHub = (...reaches: Reach[]): boolean =>
  reaches.every(
    ({ telling }) => telling?.entries.length === 2 && telling.door === 0 && isPivot(telling.routine),
  );

/** It goes by a stored link that is nobody's in-joke, and tells no routine on the way. */
const isMereFact = (...reaches: Reach[]): boolean =>
  reaches.some(({ lead }) => lead) &&
  reaches.every((reach) => !reach.lead?.personal && routinesOf(reach).length === 0);

/** Joins routines into legs: wherever the reaches of two imposed words end on the same word, there is one. */
export class Jester {
  private readonly reaches = new Map<string, Map<Word, Reach[]>>();
  private readonly worths = new Map<Routine, number>();
  private readonly terms: Terms;

  constructor(
    style: Style,
    private readonly humour: Humour,
    private readonly repertoire: Repertoire,
    private readonly random: Random,
    imposed: readonly string[],
  ) {
    const reserved = new Set(imposed.flatMap((text) => lexicon().find(text) ?? []));
    this.terms = {
      style,
      reserved,
      worthOf: (routine) => this.worthOf(routine),
      leadsOf: (text) => onAWhim(leadsOf(text, imposed), random),
    };
  }

  /** The best few legs, and with `everyLength` the best of each other length too. */
  acts(from: string, to: string, place: Place, everyLength: boolean): Act[] {
    const acts = new Map<string, Act>();
    const lengths = new Set<number>();
    const linksUsed: string[] = [];
    for (const { first, second, length, cost } of this.meetings(from, to, place)) {
      const isNewLength = everyLength && !lengths.has(length);
      if (acts.size >= BEST_ACTS && !isNewLength) continue;
      const links = [first, second].flatMap(({ lead }) => lead?.said ?? []);
      const isWorn = (link: string) => linksUsed.filter((used) => used === link).length >= ACTS_PER_LINK;
      if (links.some(isWorn) && !isNewLength) continue;
      // The word where they meet is said once, and not at all where it is inside a phrase or a link.
      const [out, back] = [entriesOf(first), entriesOf(second)];
      (isHinged(second) || (second.lead && !second.parent) ? out : back).pop();
      if (this.skipsHub(first, second)) out.pop();
      const words = [...out, ...back.reverse()];
      const routines = [...routinesOf(first), ...routinesOf(second).reverse()];
      // One way of joining the same jokes is enough.
      const name = `${everyLength && length} ${links.join()} ${routines.map(({ joke }) => joke).join()}`;
      if (acts.has(name) || new Set(words.map(jokeOf)).size < words.length) continue;
      if (place === 'opening' && !first.lead && !this.repertoire.mayOpen(at(words, 0))) continue;
      if (words.some((entry) => this.terms.reserved.has(stock().wordOf(entry)))) continue;
      acts.set(name, { words, routines, cost });
      lengths.add(length);
      linksUsed.push(...links);
    }
    return [...acts.values()];
  }

  /** Cheapest first. */
  private meetings(from: string, to: string, place: Place): Meeting[] {
    const back = this.reachesOf(to);
    const meetings: Meeting[] = [];
    for (const [end, firsts] of this.reachesOf(from)) {
      for (const second of back.get(end) ?? []) {
        for (const first of firsts) {
          if (!canMeet(first, second) || !canMeet(second, first)) continue;
          const length = first.length + second.length - (this.skipsHub(first, second) ? 2 : 1);
          if (length > LONGEST_ACT) continue;
          const [before, after] = [linkedFrom(first), linkedFrom(second)];
          const turn = before === undefined || after === undefined ? 0 : turnAt(before, end, after);
          // One entry that was paid for is not said.
          const cost = first.cost + second.cost - 1 + PLAIN_RUN * first.plain * second.plain;
          const flair = TURN * turn + (place === 'closing' && second.opensWithJoke ? PUNCHLINE : 0);
          const overlong = OVERLONG * Math.max(0, length - this.humour.stride) ** 1.5;
          meetings.push({
            first,
            second,
            length,
            cost: cost + overlong - flair + (isMereFact(first, second) ? NO_JOKE : 0),
          });
        }
      }
    }
    return meetings.sort((a, b) => a.cost - b.cost);
  }

  private skipsHub(first: Reach, second: Reach): boolean {
    return !this.humour.spellsOut && speakForTheirHub(first, second);
  }

  private reachesOf(text: string): Map<Word, Reach[]> {
    const reaches = this.reaches.get(text) ?? reachesFrom(text, this.terms);
    this.reaches.set(text, reaches);
    return reaches;
  }

  private worthOf(routine: Routine): number {
    let worth = this.worths.get(routine);
    if (worth === undefined) {
      const { entries, genre, choice } = routine;
      const whim = WHIM * this.random.next();
      worth = this.repertoire.mayTell(routine)
        ? JOKE +
          (choice ? CHOICE : 0) +
          (isPivot(routine) ? PIVOT : 0) +
          this.humour.genres[genre] +
          SET_UP * (entries.length - 1) -
          whim
        : -Infinity;
      this.worths.set(routine, worth);
    }
    return worth;
  }
}
