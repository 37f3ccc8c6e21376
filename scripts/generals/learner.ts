import type { Board } from '@main/bots/generals/engine/board';
import { PLAIN_FEATURE_COUNT } from '@main/bots/generals/net/features';
import * as layout from '@main/bots/generals/net/layout';
import { Network } from '@main/bots/generals/net/network';
import type { Random } from '@shared/random';

const { HEAD_BYTES, POOL_BYTES, SUIT_BYTES, TRAINED_BYTES } = layout;

// Past the network's own memory: a gradient for each weight, then the error at each layer.
const GRADIENTS = layout.NETWORK_BYTES;
const HEAD_ERROR = GRADIENTS + TRAINED_BYTES;
const POOL_ERROR = HEAD_ERROR + HEAD_BYTES;
const SUIT_ERROR = POOL_ERROR + POOL_BYTES;
const LEARNER_BYTES = SUIT_ERROR + SUIT_BYTES;

const MOMENTUM_DECAY = 0.9;
const VARIANCE_DECAY = 0.999;

export function initialWeights(random: Random): Uint8Array {
  const floats = new Float32Array(layout.FILE_BYTES / 4);
  const scatter = (start: number, bytes: number, spread: number): void => {
    for (let index = start / 4; index < (start + bytes) / 4; index++)
      floats[index] = spread * (2 * random.next() - 1);
  };
  scatter(layout.FEATURE_WEIGHTS, PLAIN_FEATURE_COUNT * SUIT_BYTES, 0.25);
  scatter(layout.SUIT_WEIGHTS, (SUIT_BYTES / 4) * POOL_BYTES, Math.sqrt(6 / SUIT_BYTES));
  scatter(layout.HEAD_WEIGHTS, (POOL_BYTES / 4) * HEAD_BYTES, Math.sqrt(24 / POOL_BYTES));
  scatter(layout.LOGIT_WEIGHTS, (layout.LOGIT_BYTES / 4) * HEAD_BYTES, 0.1);
  return new Uint8Array(floats.buffer);
}

export function meanOf(one: Uint8Array, other: Uint8Array): Uint8Array {
  const others = new Float32Array(other.buffer);
  return new Uint8Array(
    new Float32Array(one.buffer).map((weight, index) => (weight + others[index]!) / 2).buffer,
  );
}

/** A network that learns: cross-entropy, back-propagation and Adam. */
export class Learner extends Network {
  private readonly momentum = new Float32Array(TRAINED_BYTES / 4);
  private readonly variance = new Float32Array(TRAINED_BYTES / 4);
  private steps = 0;

  constructor(weights: Uint8Array) {
    super(weights, LEARNER_BYTES);
  }

  weights(): Uint8Array {
    return new Uint8Array(this.floats.buffer).slice(0, layout.FILE_BYTES);
  }

  /** Adds one example's gradient, and returns its squared error. `target` holds each side's chance. */
  study(board: Board, observer: number, target: ArrayLike<number>): number {
    const { kernels, floats } = this;
    const { sideCount } = board.rules;
    // Back-propagation needs every layer of every suit, which the cache would skip.
    this.caching = false;
    this.evaluate(board, observer);
    this.caching = true;

    floats.fill(0, HEAD_ERROR / 4, POOL_ERROR / 4);
    for (let later = 1; later < sideCount; later++) {
      const side = (board.side + later) % sideCount;
      this.backFromLogit(later - 1, Math.fround(this.chances[side]! - target[side]!));
    }
    kernels.scatter(GRADIENTS, layout.HEAD_LIST + 4, 4, HEAD_ERROR, HEAD_BYTES);
    kernels.backward(
      POOL_ERROR,
      layout.POOL_LAYER,
      POOL_BYTES,
      layout.HEAD_WEIGHTS,
      GRADIENTS,
      HEAD_ERROR,
      HEAD_BYTES,
    );
    kernels.scatter(GRADIENTS, layout.POOL_LIST + 16, layout.POOL_LIST_BYTES - 16, POOL_ERROR, POOL_BYTES);
    for (let suit = 0; suit < 4; suit++) {
      const layer = layout.SUIT_LAYERS + suit * SUIT_BYTES;
      const rows = layout.FEATURE_LISTS + suit * layout.FEATURE_LIST_BYTES;
      kernels.backward(SUIT_ERROR, layer, SUIT_BYTES, layout.SUIT_WEIGHTS, GRADIENTS, POOL_ERROR, POOL_BYTES);
      kernels.scatter(GRADIENTS, rows, this.listBytes[suit]!, SUIT_ERROR, SUIT_BYTES);
    }
    return (this.chances[0]! - target[0]!) ** 2;
  }

  /** Applies the gradients gathered so far. */
  update(rate: number): void {
    const { floats, momentum, variance } = this;
    this.steps++;
    const step = (rate * Math.sqrt(1 - VARIANCE_DECAY ** this.steps)) / (1 - MOMENTUM_DECAY ** this.steps);
    for (let index = 0; index < momentum.length; index++) {
      const gradient = floats[GRADIENTS / 4 + index]!;
      // Most rows are idle in a batch. Leaving them be is faster, and keeps their averages from going subnormal.
      if (gradient === 0) continue;
      const mean = MOMENTUM_DECAY * momentum[index]! + (1 - MOMENTUM_DECAY) * gradient;
      const square = VARIANCE_DECAY * variance[index]! + (1 - VARIANCE_DECAY) * gradient * gradient;
      momentum[index] = mean;
      variance[index] = square;
      floats[index]! -= (step * mean) / (Math.sqrt(square) + 1e-3);
      floats[GRADIENTS / 4 + index] = 0;
    }
    this.forget(null);
  }

  private backFromLogit(logit: number, error: number): void {
    const { floats } = this;
    const row = (layout.LOGIT_WEIGHTS + logit * HEAD_BYTES) / 4;
    for (let unit = 0; unit < HEAD_BYTES / 4; unit++) {
      const activation = floats[layout.HEAD_LAYER / 4 + unit]!;
      if (activation <= 0) continue;
      floats[GRADIENTS / 4 + row + unit]! += Math.fround(activation * error);
      floats[HEAD_ERROR / 4 + unit]! += Math.fround(floats[row + unit]! * error);
    }
  }
}
