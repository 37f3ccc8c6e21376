import { KIND_MASK } from './format';
import { lexicon, type Word } from './lexicon';
import type { Prices } from './style';

/** A binary heap of words, cheapest first. */
class Frontier {
  private readonly words: Word[] = [];
  private readonly costs: number[] = [];

  push(word: Word, cost: number): void {
    let place = this.words.length;
    for (let above = (place - 1) >> 1; place > 0 && this.costs[above]! > cost; above = (place - 1) >> 1) {
      this.put(place, this.words[above]!, this.costs[above]!);
      place = above;
    }
    this.put(place, word, cost);
  }

  pop(): Word | undefined {
    const first = this.words[0];
    const word = this.words.pop();
    const cost = this.costs.pop();
    const size = this.words.length;
    if (word === undefined || cost === undefined || size === 0) return first;
    let place = 0;
    for (let below = 1; below < size; below = 2 * place + 1) {
      if (below + 1 < size && this.costs[below + 1]! < this.costs[below]!) below++;
      if (this.costs[below]! >= cost) break;
      this.put(place, this.words[below]!, this.costs[below]!);
      place = below;
    }
    this.put(place, word, cost);
    return first;
  }

  private put(place: number, word: Word, cost: number): void {
    this.words[place] = word;
    this.costs[place] = cost;
  }
}

/** Far enough for any two trees to overlap widely, at a fraction of the whole graph's cost. */
const SETTLED_WORDS = 700;
export const NO_PARENT = -1;

/** The cheapest ways out from a few starting words, through words that a bot may say (Dijkstra's algorithm). */
export class Tree {
  readonly cost: Float32Array;
  /** Every word that has a cost. */
  readonly reached: Word[] = [];
  readonly parent: Int32Array;

  constructor(starts: readonly { word: Word; cost: number }[], prices: Prices) {
    const { graph, sayable, size } = lexicon();
    const { firstLink, target, strength, flags } = graph;
    const cost = (this.cost = new Float32Array(size).fill(Infinity));
    const parent = (this.parent = new Int32Array(size));
    const [linkPrices, wordPrices, kindMask] = [prices.links, prices.words, KIND_MASK];
    const settled = new Uint8Array(size);
    const frontier = new Frontier();
    const reach = (word: Word, total: number, from: Word): void => {
      if (cost[word] === Infinity) this.reached.push(word);
      cost[word] = total;
      parent[word] = from;
      frontier.push(word, total);
    };

    for (const start of starts) if (start.cost < cost[start.word]!) reach(start.word, start.cost, NO_PARENT);
    for (
      let count = 0, word = frontier.pop();
      word !== undefined && count < SETTLED_WORDS;
      word = frontier.pop()
    ) {
      if (settled[word]) continue;
      settled[word] = 1;
      count++;
      for (let link = firstLink[word]!; link < firstLink[word + 1]! && target[link]! < sayable; link++) {
        const next = target[link]!;
        const total =
          cost[word]! + linkPrices[((flags[link]! & kindMask) << 8) | strength[link]!]! + wordPrices[next]!;
        if (total < cost[next]! && !settled[next]) reach(next, total, word);
      }
    }
  }

  /** From a reached word back to its start, both included. */
  pathFrom(word: Word): Word[] {
    const path = [];
    for (let step = word; step !== NO_PARENT; step = this.parent[step]!) path.push(step);
    return path;
  }
}
