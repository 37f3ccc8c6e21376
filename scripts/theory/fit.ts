// Fits resources/lexicon/clues.json by logistic regression: npx tsx scripts/theory/fit.ts
import { writeFileSync } from 'node:fs';
import { cluesBetween, likelihoodOf, type Clues } from '@main/bots/theory/clues';
import { hear, type Heard } from '@main/bots/theory/hearing';
import { resourcePath } from '@main/resources';
import { at, range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { percent } from '../bench/statistics';
import { developmentCases, SORTS, type Case } from './cases';

const STRANGERS = 3000;
const PASSES = 1500;
const RATE = 3;
const SHRINKAGE = 0.0002;
/** More chances to match by luck count against a step. No other clue may. */
const MAY_COUNT_AGAINST: (keyof Clues)[] = ['always', 'chances'];

const stepsOf = (cases: Case[], sort: (typeof SORTS)[number]): Clues[] =>
  cases.flatMap((deal) => {
    const heard = deal[sort].map(hear);
    return heard.slice(1).map((entry, index) => cluesBetween(at(heard, index), entry));
  });

const { fitted, unfitted } = developmentCases();
const random = createRandom(1);
const entries: Heard[] = fitted.flatMap(({ witty, dull }) => [...witty, ...witty, ...dull]).map(hear);
const strangers = range(STRANGERS).map(() => cluesBetween(random.pick(entries), random.pick(entries)));
const groups = [
  { steps: stepsOf(fitted, 'witty'), truth: 1, share: 0.45 },
  { steps: stepsOf(fitted, 'dull'), truth: 1, share: 0.1 },
  { steps: stepsOf(fitted, 'hollow'), truth: 0, share: 0.07 },
  { steps: strangers, truth: 0, share: 0.38 },
];

const weights = { ...at(strangers, 0) };
const names = Object.keys(weights) as (keyof Clues)[];
for (const name of names) weights[name] = 0;
for (let pass = 0; pass < PASSES; pass++) {
  const before = { ...weights };
  for (const { steps, truth, share } of groups) {
    for (const clues of steps) {
      const error = ((truth - likelihoodOf(clues, before)) * share) / steps.length;
      for (const name of names) weights[name] += RATE * error * clues[name];
    }
  }
  for (const name of names.filter((each) => !MAY_COUNT_AGAINST.includes(each)))
    weights[name] = Math.max(0, weights[name] * (1 - RATE * SHRINKAGE));
}
for (const name of names) weights[name] = Number(weights[name].toFixed(2));
writeFileSync(resourcePath('lexicon', 'clues.json'), `${JSON.stringify(weights, null, 2)}\n`);

for (const sort of SORTS) {
  const steps = stepsOf(unfitted, sort);
  const followed = steps.filter((clues) => likelihoodOf(clues, weights) >= 0.5);
  console.log(`Follows ${percent(followed.length / steps.length)} of ${sort} steps in the other deals.`);
}
