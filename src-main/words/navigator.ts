import { at } from '@shared/lists';
import type { Random } from '@shared/random';
import { anchorsOf } from './anchors';
import { lexicon, type Word } from './lexicon';
import { capitalised } from './spelling';
import { flairOf, pricesOf, themeOf, type Prices, type Style } from './style';
import { Tree } from './tree';

/** The entries between two others, and how much the style dislikes them. */
export interface Leg {
  words: string[];
  cost: number;
}

export interface Wish {
  /** Exactly this many entries, even where that takes a leap. */
  length?: number;
  /** Entries already in the list. */
  avoid?: readonly string[];
  /** The leg must hold a word that passes. */
  through?: (entry: string) => boolean;
  /** The leg as a whole must pass. */
  accept?: (words: readonly string[]) => boolean;
}

interface End {
  /** Unknown texts have none, and their trees start from anchors, which must be said. */
  own: Word | undefined;
  tree: Tree;
}

interface Candidate {
  /** With the ends' own words. */
  path: Word[];
  cost: number;
}

/** How many of the cheapest ways are judged as wholes. */
const SHORTLIST = 90;
const NARROW_SHORTLIST = 12;
const OFF_STRIDE = 0.8;
const LEAP = 3;

export const entryOf = (word: Word): string => capitalised(at(lexicon().labels, word));

/**
 * Finds ways between any two texts, in one style and one day's mood. It grows a tree from each end; every word in both
 * trees is a way across, and the cheapest few are then judged for turns, puns and dullness.
 */
export class Navigator {
  private readonly prices: Prices;
  private readonly ends = new Map<string, End>();
  private readonly crossings = new Map<string, Word[]>();

  /** No way passes through a `reserved` text, such as an imposed word. */
  constructor(
    readonly style: Style,
    random: Random,
    reserved: readonly string[] = [],
  ) {
    const { words, links } = pricesOf(style);
    this.prices = { links, words: words.map((price) => price + style.whim * random.next()) };
    for (const word of reserved.flatMap((text) => lexicon().find(text) ?? []))
      this.prices.words[word] = Infinity;
  }

  /** At least one entry. Undefined only where `through` or `accept` cannot be met. */
  find(from: string, to: string, wish: Wish = {}): Leg | undefined {
    const [start, end] = [this.endAt(from), this.endAt(to)];
    const avoided = new Set([start.own, end.own, ...(wish.avoid ?? []).map((text) => lexicon().find(text))]);
    const inner = (path: Word[]) =>
      path.slice(start.own === undefined ? 0 : 1, end.own === undefined ? undefined : -1);
    const [fewest, most] = this.style.stride;
    const narrow = wish.through ?? wish.accept;

    const bestOf = (candidates: Iterable<Candidate>, shortest = 1): Leg | undefined => {
      let best: Leg | undefined;
      let left = narrow || wish.length ? NARROW_SHORTLIST : SHORTLIST;
      for (const { path, cost } of candidates) {
        const words = inner(path);
        if (words.length < shortest || words.length !== (wish.length ?? words.length)) continue;
        if (words.some((word, place) => avoided.has(word) || words.indexOf(word) < place)) continue;
        if (wish.accept?.(words.map(entryOf)) === false) continue;
        const offStride = wish.length ? 0 : Math.max(0, fewest - words.length, words.length - most);
        const total = cost - flairOf(path, this.style) + OFF_STRIDE * offStride;
        if (!best || total < best.cost) best = { words: words.map(entryOf), cost: total };
        if (--left === 0) break;
      }
      return best;
    };
    const ways = () => this.waysAcross(from, to, wish.through);
    if (narrow) return bestOf(ways());
    return (
      (wish.length ? undefined : bestOf(ways(), fewest)) ?? bestOf(ways()) ?? bestOf(this.leaps(start, end))
    );
  }

  /** Always finds something. */
  bridge(from: string, to: string, wish: Pick<Wish, 'length' | 'avoid'> = {}): Leg {
    const aimless = () => Array.from({ length: wish.length ?? 1 }, (_, word) => entryOf(word));
    return this.find(from, to, wish) ?? { words: aimless(), cost: 10 * LEAP };
  }

  private endAt(text: string): End {
    const known = this.ends.get(text);
    if (known) return known;
    const graph = lexicon();
    const found = graph.find(text);
    const own =
      found !== undefined && graph.links(found).some((link) => link.to < graph.sayable && !link.bySound)
        ? found
        : undefined;
    const starts =
      own === undefined
        ? anchorsOf(text).map(({ word, fit }) => ({
            word,
            cost: 3 * (1 - fit) + Math.min(LEAP, at(this.prices.words, word)),
          }))
        : [{ word: own, cost: 0 }];
    const end = { own, tree: new Tree(starts, this.prices) };
    this.ends.set(text, end);
    return end;
  }

  /** Cheapest first, each way once. */
  private *waysAcross(from: string, to: string, through?: Wish['through']): Generator<Candidate> {
    const [out, back] = [this.endAt(from).tree, this.endAt(to).tree];
    const costVia = (word: Word) =>
      out.cost[word]! + back.cost[word]! - Math.min(LEAP, this.prices.words[word] ?? 0);
    const pair = `${from}\n${to}`;
    if (!this.crossings.has(pair)) {
      const lure = this.style.theme?.reward ?? 0;
      const ranked = out.reached
        .filter((word) => back.cost[word]! < Infinity && out.cost[word]! > 0 && back.cost[word]! > 0)
        .map((word) => ({ word, rank: costVia(word) - lure * themeOf(this.style, word) }))
        .sort((a, b) => a.rank - b.rank);
      this.crossings.set(
        pair,
        ranked.map(({ word }) => word),
      );
    }
    const seen = new Set<string>();
    for (const word of this.crossings.get(pair) ?? []) {
      if (through?.(entryOf(word)) === false) continue;
      const path = [...out.pathFrom(word).reverse(), ...back.pathFrom(word).slice(1)];
      if (seen.size < seen.add(path.join()).size) yield { path, cost: costVia(word) };
    }
  }

  /** Where no way of the right length exists: real steps from one end, to a word as like the other end as can be. */
  private leaps(start: End, end: End): Candidate[] {
    const toward = (near: End, far: End): Candidate[] => {
      const goal = at(far.tree.reached, 0);
      return near.tree.reached.slice(0, 1500).map((word) => ({
        path: [...(far.own === undefined ? [] : [far.own]), ...near.tree.pathFrom(word)],
        cost: near.tree.cost[word]! + 2 * LEAP * (1 - lexicon().similarity(word, goal)),
      }));
    };
    const forward = toward(start, end).map(({ path, cost }) => ({ path: path.reverse(), cost }));
    return [...forward, ...toward(end, start)].sort((a, b) => a.cost - b.cost);
  }
}
