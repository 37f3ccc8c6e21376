import type { Rules } from '@shared/games/generals/contract';
import { around, CAMP, DISCARD, RECRUITS, type Board } from '../engine/board';
import { bitOf, NOBODY, NONE, RANK_COUNT } from '../engine/cards';
import { FeatureList, Suit, variantOf } from './features';
import { createKernels, type Kernels } from './kernels';
import * as layout from './layout';
import { bestGain, GAIN_COUNT, writeGains } from './reach';

const {
  CACHE_SLOTS,
  FEATURE_LIST_BYTES,
  FEATURE_LISTS,
  FEATURE_WEIGHTS,
  HEAD_BYTES,
  HEAD_LAYER,
  HEAD_LIST,
  HEAD_WEIGHTS,
  HOLDER_WEIGHTS,
  LEAD_WEIGHTS,
  REACH_WEIGHTS,
  LOGIT_WEIGHTS,
  LOGITS,
  POOL_BYTES,
  POOL_LAYER,
  POOL_LIST,
  POOL_LIST_BYTES,
  SUIT_BYTES,
  SUIT_CACHE,
  SUIT_LAYERS,
  SUIT_WEIGHTS,
  VARIANT_WEIGHTS,
} = layout;

/**
 * Each side's winning chance after a turn, before its cards are drawn, as one seat sees it. Each suit becomes a
 * vector, and a small head reads their sum. A turn changes few suits, so the vectors are cached.
 */
export class Network {
  /** By side, from the last `evaluate`. */
  readonly chances = new Float64Array(3);
  /** Whether the last `evaluate` was a certainty that needed no network. */
  certain = false;
  readonly draftValues: Float32Array;
  protected readonly kernels: Kernels;
  protected readonly floats: Float32Array;
  protected readonly words: Int32Array;
  /** By suit: the size of the list of features behind its vector, when that was last computed. */
  protected readonly listBytes = new Int32Array(4);
  protected caching = true;
  private readonly keys = new Int32Array(3 * CACHE_SLOTS).fill(-1);
  private readonly gains = new Int8Array(3 * GAIN_COUNT * CACHE_SLOTS);
  private readonly gainStarts = new Int32Array(4);
  private readonly suit = new Suit();
  private readonly list = new FeatureList();
  private cachedRules: Rules | null = null;

  constructor(weights: Uint8Array, memoryBytes = layout.NETWORK_BYTES) {
    if (weights.length !== layout.FILE_BYTES)
      throw new Error('The Generals weights are damaged. Install Spare Seat again.');
    const { kernels, buffer } = createKernels(memoryBytes);
    new Uint8Array(buffer).set(weights);
    this.kernels = kernels;
    this.floats = new Float32Array(buffer);
    this.words = new Int32Array(buffer);
    this.words.set([HEAD_LAYER, layout.HEAD_BIAS], HEAD_LIST / 4);
    this.draftValues = new Float32Array(buffer, layout.DRAFT_VALUES, RANK_COUNT);
  }

  /** The chance of the observer's side. Of the Paratroopers, it reads only the observer's, and who holds one. */
  evaluate(board: Board, observer: number): number {
    const { chances, floats, kernels, words } = this;
    const { sideCount } = board.rules;
    if (board.winner !== NOBODY) return this.award(board.winner, around(observer, sideCount));
    if (board.rules !== this.cachedRules) this.forget(board.rules);

    for (let suit = 0; suit < 4; suit++) words[POOL_LIST / 4 + suit] = this.suitVector(board, suit, observer);
    const reach = this.reach(board, 0);
    if (reach >= board.rules.frontsToWin && !board.rules.lastStand)
      return this.award(board.side, around(observer, sideCount));

    this.certain = false;
    this.listTableRows(board, observer, reach);
    kernels.gather(POOL_LAYER, POOL_LIST, POOL_LIST_BYTES, POOL_BYTES);
    kernels.product(HEAD_LAYER, POOL_LAYER, POOL_BYTES, HEAD_WEIGHTS, HEAD_BYTES);
    kernels.gather(HEAD_LAYER, HEAD_LIST, 8, HEAD_BYTES);
    kernels.dots(LOGITS, 4 * (sideCount - 1), LOGIT_WEIGHTS, HEAD_LAYER, HEAD_BYTES);

    const second = Math.exp(floats[LOGITS / 4]!);
    const third = sideCount === 3 ? Math.exp(floats[LOGITS / 4 + 1]!) : 0;
    const first = 1 / (1 + second + third);
    chances[board.side] = first;
    chances[around(board.side + 1, sideCount)] = second * first;
    if (sideCount === 3) chances[(board.side + 2) % 3] = third * first;
    return chances[around(observer, sideCount)]!;
  }

  protected forget(rules: Rules | null): void {
    this.keys.fill(-1);
    this.cachedRules = rules;
  }

  private award(winner: number, side: number): number {
    this.certain = true;
    for (let each = 0; each < 3; each++) this.chances[each] = each === winner ? 1 : 0;
    return this.chances[side]!;
  }

  /** How many suits the side `later` places after the mover's could lead, were it to move now. */
  private reach(board: Board, later: number): number {
    const led = board.frontsLed(around(board.side + later, board.rules.sideCount));
    return led + bestGain(this.gains, this.gainStarts, GAIN_COUNT * later);
  }

  private listTableRows(board: Board, observer: number, moverReach: number): void {
    const { words } = this;
    const { rules, mover, side } = board;
    let holders = 0;
    for (let later = 0; later < rules.seatCount; later++)
      if (board.paratrooper(around(mover + later, rules.seatCount)) !== NONE) holders |= 1 << later;
    const known = board.paratrooper(observer) === NONE ? 4 : seatsAfterMover(board, observer);
    let leads = 0;
    for (let later = rules.sideCount - 1; later >= 0; later--)
      leads = 5 * leads + board.frontsLed(around(side + later, rules.sideCount));
    const reaches =
      moverReach + 5 * this.reach(board, 1) + (rules.sideCount === 3 ? 25 * this.reach(board, 2) : 0);
    const recruits = (board.firstRecruit === NONE ? 0 : 1) + (board.secondRecruit === NONE ? 0 : 1);
    words[POOL_LIST / 4 + 4] = HOLDER_WEIGHTS + (5 * holders + known) * POOL_BYTES;
    words[POOL_LIST / 4 + 5] = LEAD_WEIGHTS + leads * POOL_BYTES;
    words[POOL_LIST / 4 + 6] = REACH_WEIGHTS + reaches * POOL_BYTES;
    words[POOL_LIST / 4 + 7] = VARIANT_WEIGHTS + (3 * variantOf(rules) + recruits) * POOL_BYTES;
  }

  /** The address of the suit's vector. */
  private suitVector(board: Board, index: number, observer: number): number {
    const { keys, suit } = this;
    const { cells, side } = board;
    const three = board.rules.sideCount === 3;
    const first = board.force(side, index);
    const second = board.force(three ? (side + 1) % 3 : side ^ 1, index);
    const third = three ? board.force((side + 2) % 3, index) : 0;
    const secret = board.paratrooper(observer);
    const holdsOne = secret !== NONE && secret >> 4 === index;
    const holder = holdsOne ? seatsAfterMover(board, observer) : 0;

    const keyA = first | (second << 13) | (holdsOne ? ((secret & 15) + 1) << 26 : 0);
    const keyB = cells[CAMP + index]! | (cells[RECRUITS + index]! << 13) | (holder << 26);
    const keyC = cells[DISCARD + index]! | (third << 13);
    const hash = Math.imul(keyA, 0x9e3779b1) ^ Math.imul(keyB, 0x85ebca6b) ^ Math.imul(keyC, 0xc2b2ae35);
    // The suit is part of the slot, so that the four vectors of one board never evict each other.
    const slot = this.caching ? ((hash >>> 18) & (CACHE_SLOTS - 4)) | index : index;
    const vector = SUIT_CACHE + slot * POOL_BYTES;
    this.gainStarts[index] = 3 * GAIN_COUNT * slot;
    if (this.caching && keys[3 * slot] === keyA && keys[3 * slot + 1] === keyB && keys[3 * slot + 2] === keyC)
      return vector;

    keys[3 * slot] = keyA;
    keys[3 * slot + 1] = keyB;
    keys[3 * slot + 2] = keyC;
    suit.forces[0] = first;
    suit.forces[1] = second;
    suit.forces[2] = third;
    suit.camp = cells[CAMP + index]!;
    suit.recruits = cells[RECRUITS + index]!;
    suit.discard = cells[DISCARD + index]!;
    suit.paratrooper = holdsOne ? bitOf(secret) : 0;
    suit.observer = holder;
    this.computeVector(vector, index, board.rules);
    return vector;
  }

  private computeVector(vector: number, index: number, rules: Rules): void {
    const { kernels, list, words } = this;
    const rows = FEATURE_LISTS + index * FEATURE_LIST_BYTES;
    const layer = SUIT_LAYERS + index * SUIT_BYTES;
    const start = this.gainStarts[index]!;
    for (let side = 0; side < rules.sideCount; side++)
      writeGains(this.gains, start + GAIN_COUNT * side, this.suit, side, rules);
    list.fill(this.suit, rules, this.gains, start);
    for (let item = 0; item < list.length; item++)
      words[(rows >> 2) + item] = FEATURE_WEIGHTS + list.features[item]! * SUIT_BYTES;
    this.listBytes[index] = 4 * list.length;
    kernels.gather(layer, rows, 4 * list.length, SUIT_BYTES);
    kernels.product(vector, layer, SUIT_BYTES, SUIT_WEIGHTS, POOL_BYTES);
  }
}

function seatsAfterMover({ mover, rules }: Board, seat: number): number {
  return around(seat - mover + rules.seatCount, rules.seatCount);
}
