import { at } from '@shared/lists';
import { LINK_KINDS, MAX_WORDS } from './format';
import { lexicon, type Link, type Word } from './lexicon';
import type { Prices } from './style';
import { NO_PARENT, type Tree } from './tree';

/** One end of a leg, and the tree grown from it. */
export interface End {
  /** Unknown texts have none, and their trees start from anchors, which must be said. */
  own: Word | undefined;
  tree: Tree;
  /** What is said for a starting word, where that is one of the text's links. */
  said: Map<Word, string>;
}

export interface Way {
  /** With the ends' own words. */
  path: Word[];
  cost: number;
}

/** The price of a step that follows no link. */
export const LEAP = 3;
const MOST_LURE = 5;
const LEAPS_TRIED = 600;

const cheapestFirst = (ways: Way[]): Way[] => ways.sort((a, b) => a.cost - b.cost);

/** The ways between two ends. Every word that both trees reach is one. */
export class Crossings {
  private ranked: Float64Array | undefined;
  private short: Way[] | undefined;
  private leaping: Way[] | undefined;

  constructor(
    readonly start: End,
    readonly end: End,
    private readonly prices: Prices,
  ) {}

  get cheapest(): number {
    let least = 10 * LEAP;
    for (const word of this.start.tree.reached) least = Math.min(least, this.costVia(word));
    return least;
  }

  /** Most promising first, each way once. */
  *ways(through?: (word: Word) => boolean): Generator<Way> {
    const { start, end } = this;
    const seen = new Set<string>();
    for (const rank of (this.ranked ??= this.rank())) {
      const word = rank % MAX_WORDS;
      if (word === start.own || word === end.own || through?.(word) === false) continue;
      const path = start.tree.pathFrom(word).reverse().concat(end.tree.pathFrom(word).slice(1));
      const name = String.fromCharCode(...path);
      if (seen.has(name)) continue;
      seen.add(name);
      yield { path, cost: this.costVia(word) };
    }
  }

  /** Every way with one or two words between the ends. The trees prefer strong links to few, and miss most of these. */
  shortcuts(): Way[] {
    if (this.short) return this.short;
    const [from, to] = [this.start.own, this.end.own];
    if (from === undefined || to === undefined) return [];
    const graph = lexicon();
    const priceOf = ({ to: word, kind, strength }: Link): number =>
      at(this.prices.links, LINK_KINDS.indexOf(kind) * 256 + Math.round(strength * 255)) +
      (this.prices.words[word] ?? Infinity);
    const lastSteps = new Map(graph.links(to).map((link) => [link.to, priceOf(link)]));
    const ways = graph.links(from).flatMap((first) => {
      const direct =
        (lastSteps.get(first.to) ?? Infinity) + priceOf(first) - (this.prices.words[first.to] ?? 0);
      const longer = graph
        .links(first.to)
        .filter((middle) => lastSteps.has(middle.to))
        .map((middle) => ({
          path: [from, first.to, middle.to, to],
          cost:
            priceOf(first) +
            priceOf(middle) +
            (lastSteps.get(middle.to) ?? 0) -
            (this.prices.words[middle.to] ?? 0),
        }));
      return [{ path: [from, first.to, to], cost: direct }, ...longer];
    });
    return (this.short = cheapestFirst(ways.filter(({ cost }) => cost < Infinity)));
  }

  /** Where no way of the right length exists: real steps from one end, to a word as like the other end as can be. */
  leaps(): Way[] {
    if (this.leaping) return this.leaping;
    const toward = (near: End, far: End): Way[] => {
      const goal = at(far.tree.reached, 0);
      return near.tree.reached.slice(0, LEAPS_TRIED).map((word) => ({
        path: [...(far.own === undefined ? [] : [far.own]), ...near.tree.pathFrom(word)],
        cost: near.tree.cost[word]! + 3 * LEAP * (1 - lexicon().similarity(word, goal)),
      }));
    };
    const forward = toward(this.start, this.end).map(({ path, cost }) => ({ path: path.reverse(), cost }));
    return (this.leaping = cheapestFirst([...forward, ...toward(this.end, this.start)]));
  }

  /** Both trees have paid for the word itself. */
  private costVia(word: Word): number {
    const { words } = this.prices;
    const own = word < words.length ? Math.min(LEAP, words[word]!) : 0;
    return this.start.tree.cost[word]! + this.end.tree.cost[word]! - own;
  }

  /** Rank and word share one number, because sorting numbers is many times faster than sorting objects. */
  private rank(): Float64Array {
    const [out, back] = [this.start.tree, this.end.tree];
    const packed: number[] = [];
    for (const word of out.reached) {
      // A word that both trees reach from one neighbour is a dead end off the real way.
      if (
        back.cost[word] === Infinity ||
        (out.parent[word] === back.parent[word] && out.parent[word] !== NO_PARENT)
      )
        continue;
      const rank = Math.max(0, this.costVia(word) + MOST_LURE - (this.prices.lures[word] ?? 0));
      packed.push(Math.round(1000 * rank) * MAX_WORDS + word);
    }
    return new Float64Array(packed).sort();
  }
}
