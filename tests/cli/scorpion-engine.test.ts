import { expect, it } from 'vitest';
import { operations } from '@main/cli/engine/scorpion';

const judge = (cards: unknown) => operations['scorpion.judge']({ op: 'scorpion.judge', cards });

it('rates a headline above its words in disorder', async () => {
  const real = await judge(['council', 'to', 'repair', 'flooded', 'library']);
  const shuffled = await judge(['flooded', 'to', 'library', 'repair', 'council']);
  expect(real.value.sense).toBeGreaterThan(0.5);
  expect(shuffled.value.sense).toBeLessThan(0.5);
});

it.each([
  [undefined],
  ['Gopher Scam'],
  [[]],
  [['Gopher', 7]],
  [['Gopher', '  ']],
  [['x'.repeat(121)]],
  [Array(61).fill('news')],
])('refuses malformed cards (case %#)', async (cards) => {
  expect(await judge(cards)).toMatchObject({
    ok: false,
    error: { code: 'malformed', message: expect.stringContaining('cards') },
  });
});

const square = (request: object) => operations['scorpion.square']({ op: 'scorpion.square', ...request });

it('plays a square, the same one for one seed', async () => {
  const request = { seats: ['tabloid', 'parish'], seed: 1 };
  const { headlines } = (await square(request)).value;
  expect(headlines.map(({ cards }) => cards.length)).toEqual(Array(10).fill(5));
  expect(headlines.slice(5).map(({ cards }) => cards[0])).toEqual(headlines[0].cards);
  expect(headlines[0]).toMatchObject({ text: expect.any(String), sense: expect.any(Number) });
  expect((await square(request)).value.headlines).toEqual(headlines);
  expect((await square({ seats: ['random'], options: { size: 6 } })).value.headlines).toHaveLength(12);
});

it.each([
  [{ seats: [] }, 'seats'],
  [{ seats: ['nobody'] }, 'seats'],
  [{ seats: Array(7).fill('wire') }, 'seats'],
  [{ seats: ['wire'], seed: 0.5 }, 'seed'],
  [{ seats: ['wire'], options: { size: 40 } }, 'size'],
])('refuses the square %j', async (request, field) => {
  expect(await square(request)).toMatchObject({
    ok: false,
    error: { code: 'malformed', message: expect.stringContaining(field) },
  });
});
