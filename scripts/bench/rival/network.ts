import { range } from '@shared/lists';
import type { Random } from '@shared/random';
import { FEATURE_COUNT, listFeatures, MOST_FEATURES } from './features';
import { MARKET, OTHER, OWN, type Position } from './position';

const SUIT_UNITS = 32;
export const UNITS = 16;

export const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/**
 * The mover's log-odds of winning. One small network reads each suit, and a last layer reads the sum of the four.
 * Suits are thus alike by construction, and a search can remember each one's share.
 */
export class Network {
  readonly input: Float32Array;
  readonly middle: Float32Array;
  /** The weights of the last layer, then its bias. */
  readonly output: Float32Array;

  private readonly suits = range(4).map(() => ({
    features: new Int32Array(MOST_FEATURES),
    count: 0,
    units: new Float64Array(SUIT_UNITS),
  }));
  private readonly shares = new Float32Array(4 * UNITS);
  private readonly blame = new Float64Array(UNITS);
  private readonly suitBlame = new Float64Array(SUIT_UNITS);

  constructor(random: Random) {
    const noise = (length: number, spread: number): Float32Array =>
      Float32Array.from({ length }, () => spread * (2 * random.next() - 1));
    this.input = noise(FEATURE_COUNT * SUIT_UNITS, 0.08);
    this.middle = noise(SUIT_UNITS * UNITS, 0.3);
    this.output = noise(UNITS + 1, 0.4);
  }

  /** Writes what one suit adds to the last layer into `shares`, from `start`. */
  readSuit(position: Position, suit: number, shares: Float32Array, start: number): void {
    const { input, middle } = this;
    const state = this.suits[suit]!;
    const { features, units } = state;
    const count = listFeatures(
      position[OWN + suit]!,
      position[OTHER + suit]!,
      position[MARKET + suit]!,
      features,
    );
    state.count = count;
    // Four sums at a time stay in registers, which is most of this function's speed.
    for (let unit = 0; unit < SUIT_UNITS; unit += 4) {
      let a = 0,
        b = 0,
        c = 0,
        d = 0;
      for (let index = 0; index < count; index++) {
        const row = features[index]! * SUIT_UNITS + unit;
        a += input[row]!;
        b += input[row + 1]!;
        c += input[row + 2]!;
        d += input[row + 3]!;
      }
      units[unit] = positivePart(a);
      units[unit + 1] = positivePart(b);
      units[unit + 2] = positivePart(c);
      units[unit + 3] = positivePart(d);
    }
    for (let next = 0; next < UNITS; next += 4) {
      let a = 0,
        b = 0,
        c = 0,
        d = 0;
      for (let unit = 0; unit < SUIT_UNITS; unit++) {
        const level = units[unit]!;
        const row = unit * UNITS + next;
        a += level * middle[row]!;
        b += level * middle[row + 1]!;
        c += level * middle[row + 2]!;
        d += level * middle[row + 3]!;
      }
      shares[start + next] = a;
      shares[start + next + 1] = b;
      shares[start + next + 2] = c;
      shares[start + next + 3] = d;
    }
  }

  /** The log-odds, from where each suit's share starts. */
  combine(shares: Float32Array, a: number, b: number, c: number, d: number): number {
    const { output } = this;
    let logOdds = output[UNITS]!;
    for (let unit = 0; unit < UNITS; unit++)
      logOdds +=
        output[unit]! *
        positivePart(shares[a + unit]! + shares[b + unit]! + shares[c + unit]! + shares[d + unit]!);
    return logOdds;
  }

  /** One step of gradient descent on the cross-entropy. */
  learn(position: Position, chance: number, rate: number): void {
    const { shares, output, blame } = this;
    for (let suit = 0; suit < 4; suit++) this.readSuit(position, suit, shares, suit * UNITS);
    const step = rate * (chance - chanceOf(this.combine(shares, 0, UNITS, 2 * UNITS, 3 * UNITS)));
    output[UNITS]! += step;
    for (let unit = 0; unit < UNITS; unit++) {
      let level = 0;
      for (let suit = 0; suit < 4; suit++) level += shares[suit * UNITS + unit]!;
      blame[unit] = level > 0 ? step * output[unit]! : 0;
      output[unit]! += step * positivePart(level);
    }
    for (let suit = 0; suit < 4; suit++) this.learnSuit(suit);
  }

  private learnSuit(suit: number): void {
    const { input, middle, blame, suitBlame } = this;
    const { features, count, units } = this.suits[suit]!;
    for (let unit = 0; unit < SUIT_UNITS; unit++) {
      const level = units[unit]!;
      let total = 0;
      if (level > 0)
        for (let next = 0; next < UNITS; next++) {
          total += blame[next]! * middle[unit * UNITS + next]!;
          middle[unit * UNITS + next]! += blame[next]! * level;
        }
      suitBlame[unit] = total;
    }
    for (let unit = 0; unit < SUIT_UNITS; unit++) {
      // A feature is seen far less often than the layers above it, so it takes longer steps.
      const step = 4 * suitBlame[unit]!;
      if (step !== 0)
        for (let index = 0; index < count; index++) input[features[index]! * SUIT_UNITS + unit]! += step;
    }
  }
}

/** Without a branch, which the processor would often guess wrong. */
function positivePart(value: number): number {
  return 0.5 * (value + Math.abs(value));
}
