// Learns one of the networks in resources/generals by self-play. The same arguments give the same weights.
import { readFileSync, writeFileSync } from 'node:fs';
import { Argument, Command } from 'commander';
import { NETWORK_NAMES, weightsPath, type NetworkName } from '@main/bots/generals/net/weights';
import { Policy } from '@main/bots/generals/search/policy';
import type { Rules } from '@shared/games/generals/contract';
import { rulesFor } from '@shared/games/generals/sides';
import { createRandom, seedFrom } from '@shared/random';
import { comparisons } from './comparisons';
import { initialWeights, Learner, meanOf } from './learner';
import { learnDraft, selfPlay, type Example } from './self-play';

const BATCH = 512;
/** Fresh examples for each batch, so each is studied about twice. */
const FRESH = 256;
const MEMORY = 50_000;
const REPORTS = 20;

const houseRules = (seatCount: number): Rules[] =>
  [false, true].flatMap((airdrop) =>
    [false, true].map((lastStand) => rulesFor(seatCount, { airdrop, lastStand })),
  );

const VARIANTS: Record<NetworkName, Rules[]> = {
  published: [rulesFor(2)],
  house: [...houseRules(2).slice(1), ...houseRules(4)],
  three: [rulesFor(3), ...houseRules(3)],
};

const program = new Command('tsx scripts/generals/train.ts')
  .addArgument(new Argument('<network>').choices(NETWORK_NAMES))
  .requiredOption('--steps <count>', 'batches to study', Number)
  .option('--rate <number>', 'the first learning rate, which falls to nothing', Number, 0.003)
  .option('--compare', 'learn from the search’s comparisons of turns, to refine a trained network', false)
  .option('--from <file>', 'weights to start from')
  .option(
    '--mean',
    'write the mean of the first and last weights, in which their noise partly cancels',
    false,
  )
  .option('--until <step>', 'stop after this report, before the rate has fallen to nothing', Number, Infinity)
  .option('--out <file>', 'where to write; the shipped file by default')
  .option('--seed <number>', 'seed', Number, 1)
  .parse();
const name = program.args[0] as NetworkName;
const options = program.opts<{
  steps: number;
  rate: number;
  compare: boolean;
  mean: boolean;
  until: number;
  from?: string;
  out?: string;
  seed: number;
}>();

const random = createRandom(seedFrom('train', name, options.seed));
const start = options.from ? new Uint8Array(readFileSync(options.from)) : initialWeights(random);
const learner = new Learner(start);
const policy = new Policy(learner);
const lessonsOf = options.compare ? comparisons : selfPlay;
const memory: Example[] = [];
const reportEvery = Math.ceil(options.steps / REPORTS);
let examples = 0;
let games = 0;
let error = 0;

for (let step = 1; step <= Math.min(options.steps, options.until); step++) {
  for (; examples < step * FRESH; games++)
    for (const example of lessonsOf(policy, random.pick(VARIANTS[name]), random))
      memory[examples++ % MEMORY] = example;

  for (let studied = 0; studied < BATCH; studied++) {
    const { board, observer, target } = random.pick(memory);
    error += learner.study(board, observer, target);
  }
  learner.update(options.rate * Math.min(step / 100, 1 - (step - 1) / options.steps));

  if (step % reportEvery === 0 || step === options.steps) {
    learnDraft(policy, VARIANTS[name], step === options.steps ? 50_000 : 2000, random);
    writeFileSync(
      options.out ?? weightsPath(name),
      options.mean ? meanOf(start, learner.weights()) : learner.weights(),
    );
    const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
    const spread = Math.sqrt(error / (reportEvery * BATCH)).toFixed(4);
    console.log(`step ${step}: ${games} games, error ${spread}, ${seconds} s of CPU`);
    error = 0;
  }
}
