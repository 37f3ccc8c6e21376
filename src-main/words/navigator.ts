import { at } from '@shared/lists';
import type { Random } from '@shared/random';
import { anchorsOf } from './anchors';
import { Crossings, LEAP, type End, type Way } from './crossings';
import { lexicon, type Word } from './lexicon';
import { leadsOf, onAWhim } from './lore';
import { capitalised } from './spelling';
import { flairOf, pricesOf, type Prices, type Style } from './style';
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

/** How many of the cheapest ways are judged as wholes. */
const SHORTLIST = 70;
const NARROW_SHORTLIST = 12;
const OFF_STRIDE = 0.8;
const SHORTCUT_LENGTH = 2;
/** The price of a link that bots would not say of their own accord. */
const RARE_WORD = 0.5;

const cubed = (value: number): number => value * value * value;

export const entryOf = (word: Word): string => capitalised(lexicon().label(word));

/**
 * Finds ways between any two texts, in one style and one day's mood. It grows a tree from each end; every word in both
 * trees is a way across, and the cheapest few are then judged for turns, puns and dullness.
 */
export class Navigator {
  private readonly prices: Prices;
  private readonly ends = new Map<string, End>();
  private readonly crossings = new Map<string, Crossings>();

  /** No way passes through a `reserved` text, such as an imposed word, or sets out by a step that `mayStart` refuses. */
  constructor(
    readonly style: Style,
    private readonly random: Random,
    private readonly reserved: readonly string[] = [],
    private readonly mayStart: (from: string, entry: string) => boolean = () => true,
  ) {
    const prices = pricesOf(style);
    const words = prices.words.slice();
    // Cubed, so that most words cost about the same every day and a few are out of favour.
    for (let word = 0; word < words.length; word++) words[word]! += style.whim * cubed(random.next());
    this.prices = { ...prices, words };
    for (const word of reserved.flatMap((text) => lexicon().find(text) ?? []))
      this.prices.words[word] = Infinity;
  }

  /** At least one entry. Undefined only where `through` or `accept` cannot be met. */
  find(from: string, to: string, wish: Wish = {}): Leg | undefined {
    const crossings = this.between(from, to);
    const { start, end } = crossings;
    const avoided = new Set([start.own, end.own, ...(wish.avoid ?? []).map((text) => lexicon().find(text))]);
    const inner = (path: Word[]) =>
      path.slice(start.own === undefined ? 0 : 1, end.own === undefined ? undefined : -1);
    const entriesOf = (words: Word[]) =>
      words.map(
        (word, place) =>
          (place === 0 ? start.said.get(word) : undefined) ??
          (place === words.length - 1 ? end.said.get(word) : undefined) ??
          entryOf(word),
      );
    const [fewest, most] = this.style.stride;
    const narrow = wish.through ?? wish.accept;

    const bestOf = (candidates: Iterable<Way>, shortest = 1): Leg | undefined => {
      let best: Leg | undefined;
      let left = narrow || wish.length ? NARROW_SHORTLIST : SHORTLIST;
      for (const { path, cost } of candidates) {
        const words = inner(path);
        if (words.length < shortest || words.length !== (wish.length ?? words.length)) continue;
        if (words.some((word, place) => avoided.has(word) || words.indexOf(word) < place)) continue;
        const entries = entriesOf(words);
        if (entries.some((entry) => wish.avoid?.includes(entry))) continue;
        // A text's few links cannot be shared out among the bots.
        if (start.said.size === 0 && !this.mayStart(from, at(entries, 0))) continue;
        if (wish.accept?.(entries) === false || (wish.through && !entries.some(wish.through))) continue;
        const offStride = wish.length ? 0 : Math.max(0, fewest - words.length, words.length - most);
        const total = cost - flairOf(path, this.style) + OFF_STRIDE * offStride;
        if (!best || total < best.cost) best = { words: entries, cost: total };
        if (--left === 0) break;
      }
      return best;
    };
    const { through, length } = wish;
    if (narrow) return bestOf(crossings.ways(through && ((word) => through(entryOf(word)))));
    if (length === undefined)
      return bestOf(crossings.ways(), fewest) ?? bestOf(crossings.ways()) ?? bestOf(crossings.leaps());
    const exhaustive = length <= SHORTCUT_LENGTH && start.own !== undefined && end.own !== undefined;
    return bestOf(exhaustive ? crossings.shortcuts() : crossings.ways()) ?? bestOf(crossings.leaps());
  }

  /** Always finds something. */
  bridge(from: string, to: string, wish: Pick<Wish, 'length' | 'avoid'> = {}): Leg {
    const aimless = () => Array.from({ length: wish.length ?? 1 }, (_, word) => entryOf(word));
    return this.find(from, to, wish) ?? { words: aimless(), cost: 10 * LEAP };
  }

  /** The cost of the cheapest way: a quick estimate, for choosing among plans. */
  distance(from: string, to: string): number {
    return this.between(from, to).cheapest;
  }

  private between(from: string, to: string): Crossings {
    const pair = `${from}\n${to}`;
    const crossings =
      this.crossings.get(pair) ?? new Crossings(this.endAt(from), this.endAt(to), this.prices);
    this.crossings.set(pair, crossings);
    return crossings;
  }

  private endAt(text: string): End {
    const known = this.ends.get(text);
    if (known) return known;
    const graph = lexicon();
    const leads = onAWhim(leadsOf(text, this.reserved), this.random);
    const found = leads.length > 0 ? undefined : graph.find(text);
    const own =
      found !== undefined && graph.links(found).some((link) => link.to < graph.sayable && !link.bySound)
        ? found
        : undefined;
    const starts =
      own === undefined
        ? (leads.length > 0 ? leads : anchorsOf(text)).map(({ word, fit }) => ({
            word,
            cost: 3 * (1 - fit) + Math.min(LEAP, this.prices.words[word] ?? RARE_WORD),
          }))
        : [{ word: own, cost: 0 }];
    const said = new Map(leads.toReversed().map((lead) => [lead.word, lead.said]));
    const end = { own, said, tree: new Tree(starts, this.prices) };
    this.ends.set(text, end);
    return end;
  }
}
