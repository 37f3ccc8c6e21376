import { expect, it } from 'vitest';
import { operations } from '@main/cli/engine/theory';
import { BOTS } from '@shared/games/theory/bots';
import { BERNADETTE, TASK as round } from '../games/theory/booklet';

const ask = (op: string, request: object) => operations[op]({ op, ...request });

it('checks a pasted list and spells the culprit as on the card', async () => {
  expect(
    (await ask('theory.check', { round, text: 'car > carpets > SNOW WHITE > big pharma' })).value,
  ).toEqual({
    valid: true,
    words: ['car', 'carpets', 'SNOW WHITE', 'big pharma'],
    culprit: 'Big Pharma',
    problems: [],
  });
  expect((await ask('theory.check', { round, text: BERNADETTE })).value).toMatchObject({
    valid: true,
    culprit: 'Fast food',
  });
});

it('says what an unfinished list lacks', async () => {
  const { valid, culprit, problems } = (
    await ask('theory.check', { round, text: 'Car\nFlying carpet\nSnow White' })
  ).value;
  expect([valid, culprit]).toEqual([false, null]);
  expect(problems.map(({ code }) => code)).toEqual(['missing-accomplice', 'no-culprit']);
});

it.each(BOTS.map(({ id }) => id))(
  '%s writes a chain that passes the check, the same for a seed',
  async (bot) => {
    const { words } = (await ask('theory.chain', { round, bot, seed: 7 })).value;
    expect((await ask('theory.check', { round, text: words.join('\n') })).value).toMatchObject({
      valid: true,
      words,
    });
    expect((await ask('theory.chain', { round, bot, seed: 7 })).value).toEqual({ words });
  },
);

it('rates a list by the steps that it follows', async () => {
  const rate = async (text: string) =>
    (await ask('theory.rate', { round, words: text.split(', '), bot: 'fan' })).value;
  const sound = await rate(
    'Car, Road, Walrus, Carpet, Aladdin, Disney, Snow White, Apple, Doctor, Pill, Big Pharma',
  );
  const hollow = await rate('Car, Swan Lake, Carpet, Cold feet, Napoleon, Snow White, Rat race, Big Pharma');
  expect(sound.followed).toEqual([true, false, false, true, true, true, true, true, true, true]);
  expect(sound.merit).toBeGreaterThan(2 * hollow.merit);
  expect(sound.remark).not.toBe(hollow.remark);
});

it.each([[[]], [['Car']], [['', ' ', '🦂', 'constructor']]])('rates %j at nothing', async (words) => {
  const { merit, followed, remark } = (await ask('theory.rate', { round, words })).value;
  expect(merit).toBeLessThan(0.1);
  expect(followed).toHaveLength(Math.max(0, words.length - 1));
  expect(remark).toMatch(/\w/);
});

it.each([[{ words: 'Car' }], [{ words: Array(201).fill('Car') }], [{ words: ['Car'], bot: 'random' }]])(
  'refuses to rate bad request %#',
  async (request) => expect((await ask('theory.rate', { round, ...request })).error.code).toBe('malformed'),
);

it('writes to a star', async () => {
  const starred = { ...round, binding: { star: 'dozen', accomplice: 0 } };
  expect((await ask('theory.chain', { round: starred, seed: 1 })).value.words).toHaveLength(12);
});

it.each([
  [{}, 'round'],
  [{ round, bot: 'oracle' }, 'bot'],
  [{ round, seed: 'one' }, 'seed'],
  [{ round: { ...round, keywords: [] } }, 'round.keywords'],
  [{ round: { ...round, accomplices: ['Alone'] } }, 'round.accomplices'],
  [{ round: { ...round, culprits: [' ', 'Cats'] } }, 'round.culprits.0: A card cannot be blank'],
  [{ round: { ...round, culprits: ['Big\nPharma'] } }, 'one line'],
])('refuses %j', async (request, place) => {
  expect((await ask('theory.chain', request)).error).toEqual({
    code: 'malformed',
    message: expect.stringContaining(place),
  });
});
