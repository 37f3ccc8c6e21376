import { describe, expect, it } from 'vitest';
import { scorpion } from '@main/games/scorpion';
import { EMPTY, latest, popped, pushed } from '@main/games/scorpion/stack';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { sample } from './support';

const NAMES = ['Ann', 'Bob'];

/** How many fields and items a value holds in parts that were not seen before. */
function newParts(value, seen: Set<object>) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return 0;
  seen.add(value);
  return Object.values(value).reduce((count: number, part) => count + 1 + newParts(part, seen), 0);
}

const rename = (answer) => [1, { type: 'rename', card: 't0', answer }];
const retell = (state, round) => {
  const [{ id, author }] = scorpion.view(state, null).headlines;
  return [author, { type: 'tell', headline: id, story: `Take ${round}` }];
};

/** Moves that can be made over and over, by the round. */
const LOOPS = {
  retelling: [retell],
  'renaming and retelling': [(_, round) => rename(2 + (round % 2)), retell],
  'renaming and punctuating': [
    () => rename(0),
    (_, round) => [0, { type: 'punctuate', headline: 't0.0-h0.0', marks: [round % 2 ? 'colon' : 'comma'] }],
    () => rename(1),
  ],
  'taking back': [
    () => rename(0),
    () => [0, { type: 'ask', headline: 't0.0-h0.0' }],
    () => [1, { type: 'takeBack' }],
  ],
};

describe('a very long game', () => {
  it.each(Object.entries(LOOPS))('of %s copies and shows no more late than early', (_name, loop) => {
    let { state } = sample(1, { permanence: 'breakable' });
    const seen = new Set<object>();
    const [, early, , late] = range(4).map((quarter) => {
      let copied = 0;
      for (const round of range(256)) {
        for (const next of loop) {
          const [seat, action] = next(state, quarter * 256 + round);
          state = scorpion.apply(state, seat, action, null).value;
          copied += newParts(state, seen);
        }
      }
      return { copied, shown: JSON.stringify(scorpion.view(state, 1)).length };
    });
    expect(late.copied).toBeLessThan(early.copied * 1.05);
    expect(late.shown).toBeLessThan(early.shown * 1.05);
  });

  it('of 32,000 retellings is still plain JSON, and tells its log whole or from any point', () => {
    const states = [sample(1).state];
    for (const round of range(32_000)) {
      const action = { type: 'tell', headline: 't0.1-h0.0', story: `Take ${round}` } as const;
      states.push(scorpion.apply(states.at(-1), 0, action, null).value);
    }
    const last = JSON.parse(JSON.stringify(states.at(-1)));
    const log = scorpion.log(last, null, NAMES);
    expect(log).toHaveLength(32_003);
    expect(log.at(-1)).toBe('Ann on “Gopher Scam”: Take 31999');
    for (const since of [0, 13, 27_000, 31_999, 32_000])
      expect(scorpion.log(last, null, NAMES, { since: states[since] })).toEqual(log.slice(3 + since));
  });

  it('refuses a story by its length alone', () => {
    const story = '\u0f73'.repeat(300_000);
    const { error } = scorpion.schemas.action.safeParse({ type: 'tell', headline: 'h', story });
    expect(error.issues).toMatchObject([{ code: 'too_big' }]);
  });
});

it('a stack holds what an array would', () => {
  const random = createRandom(1);
  const items = [];
  let stack = EMPTY;
  for (const step of range(4000)) {
    const grows = random.below(10) < (step < 1500 ? 7 : 3);
    stack = grows ? pushed(stack, step) : popped(stack);
    if (grows) items.push(step);
    else items.pop();
    const count = random.below(items.length + 1);
    expect(stack.size).toBe(items.length);
    expect(latest(stack, count).join()).toBe(items.slice(items.length - count).join());
  }
});
