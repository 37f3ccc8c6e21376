import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { range } from '@shared/lists';
import { startHost, temporaryHome } from '../../support/host';
import { person } from '../../support/occupants';

/** Ann has laid two cards and told their story, and it is Bob's turn. */
async function begin() {
  const home = temporaryHome();
  const { screen } = startHost({ home });
  const { id } = await screen.must('table.create', {
    game: 'scorpion',
    occupants: ['Ann', 'Bob'].map(person),
  });
  async function act(seat, action) {
    const { prompt } = await screen.watch(id, seat);
    await screen.must('table.act', { id, seat, promptId: prompt.id, action });
  }
  await act(0, { type: 'place', card: 't0', answer: 0, place: { row: 0, column: 0 } });
  await act(0, { type: 'place', card: 'h0', place: { row: 0, column: 1 } });
  await act(0, { type: 'tell', headline: 't0.0-h0.0', story: 'First take' });
  return { home, screen, id, act };
}

describe('at a table', () => {
  it('cards, stories and set-ups keep their maker when the seat changes hands', async () => {
    const { screen, id, act } = await begin();
    await screen.must('table.seat', { id, seat: 0, occupant: person('Cy') });
    await act(1, { type: 'place', card: 't1', answer: 0, place: { row: 0, column: 2 }, finishes: 'h0' });
    const { seats, log } = await screen.watch(id, null);
    const ann = person('Ann');
    expect(seats[0].authors).toEqual({ 'card:t0': ann, 'card:h0': ann, 'story:t0.0-h0.0': ann });
    expect(log.lines.at(-1)).toMatch(/^Bob finishes what Ann set up/);
  });

  it('a game file that retells one story 32,000 times opens whole', async () => {
    const { home, id } = await begin();
    const saved = readFileSync(join(home, 'tables', `${id}.jsonl`), 'utf8');
    const told = saved.trimEnd().split('\n').at(-1);
    const text =
      saved +
      range(32_000)
        .map((take) => `${told.replace('First take', `Take ${take}`)}\n`)
        .join('');

    const { screen } = startHost();
    const imported = await screen.must('history.import', { name: 'long.jsonl', text });
    const { step, view } = await screen.watch(imported.id, null);
    expect(step).toBe(32_003);
    expect(view).toMatchObject({ headlines: [{ story: { text: 'Take 31999' } }] });
  });
});
