import { readCard } from '@main/words/headlines/term';
import {
  activate,
  FEATURES,
  featuresOf,
  logOddsOf,
  pairsIn,
  progressAt,
  project,
  UNITS,
  WINDOW,
  type Usage,
} from '@main/words/headlines/usage';
import { at, range } from '@shared/lists';
import { createRandom, type Random } from '@shared/random';
import { disorder } from './examples';

const EPOCHS = 30;
const SHUFFLES = 6;
const RATE = 0.02;
const DECAY = 0.002;
/** The share of features hidden at each showing, so that no one clue is leant on. */
const DROPOUT = 0.2;

type Network = Usage & Record<'input' | 'bias' | 'position' | 'output', Float64Array>;

const sigmoid = (value: number): number => 1 / (1 + Math.exp(-value));

/** One step of gradient descent on telling a headline from some shuffles of it. */
function learn(network: Network, words: number[][], rate: number, random: Random): void {
  const { input, bias, position, output } = network;
  const dropped = words.map((features) =>
    features.map((value) => (value === 0 || random.next() < DROPOUT ? 0 : value / (1 - DROPOUT))),
  );
  const features = [...dropped, featuresOf(null)];
  const sent = features.map((each) => project(network, each));
  const blame = features.map(() => new Float64Array(WINDOW * UNITS));
  const real = range(words.length);

  [real, ...range(SHUFFLES).map(() => disorder(real, random))].forEach((order, showing) => {
    const padded = [words.length, ...order, words.length];
    const layers = activate(
      network,
      padded.map((word) => at(sent, word)),
    );
    const belief = sigmoid(logOddsOf(network, layers));
    const push = rate * (showing === 0 ? 1 - belief : -belief / SHUFFLES);
    layers.forEach((hidden, index) => {
      for (let unit = 0; unit < UNITS; unit++) {
        if (hidden[unit] === 0) continue;
        const share = push * output[unit]!;
        for (let place = 0; place < WINDOW; place++)
          blame[padded[index + place]!]![place * UNITS + unit]! += share;
        bias[unit]! += share;
        position[unit]! += share * progressAt(index, words.length);
        output[unit]! += push * hidden[unit]!;
      }
    });
  });

  features.forEach((values, word) => {
    const blamed = at(blame, word);
    values.forEach((value, feature) => {
      if (value === 0) return;
      for (let place = 0; place < WINDOW; place++) {
        const row = (place * FEATURES + feature) * UNITS;
        for (let unit = 0; unit < UNITS; unit++) input[row + unit]! += value * blamed[place * UNITS + unit]!;
      }
    });
  });
  for (const weights of [input, output])
    for (let index = 0; index < weights.length; index++) weights[index]! *= 1 - rate * DECAY;
}

/** The text of `usage.json`. */
export function trainUsage(headlines: readonly string[][]): string {
  const random = createRandom(1);
  const noise = (length: number, size: number): Float64Array =>
    Float64Array.from(range(length), () => (random.next() - 0.5) * size);
  const terms = headlines.map((words) => words.map(readCard));
  const network: Network = {
    input: noise(WINDOW * FEATURES * UNITS, 0.3),
    bias: noise(UNITS, 0),
    position: noise(UNITS, 0.3),
    output: noise(UNITS, 0.3),
    pairs: new Set(terms.flatMap(pairsIn)),
  };
  const examples = terms.map((words) => words.map(featuresOf));
  for (const epoch of range(EPOCHS)) {
    for (const words of random.shuffled(examples)) learn(network, words, RATE * (1 - epoch / EPOCHS), random);
  }
  const stored = JSON.stringify({ ...network, pairs: [...network.pairs].sort() }, (_, value: unknown) =>
    value instanceof Float64Array ? Array.from(value, (weight) => Number(weight.toFixed(3))) : value,
  );
  return `${stored}\n`;
}
