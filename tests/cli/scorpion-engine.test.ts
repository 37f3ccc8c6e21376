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
