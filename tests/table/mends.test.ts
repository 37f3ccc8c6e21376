import { expect, it } from 'vitest';
import { startHost } from '../support/host';
import { bot, person } from '../support/occupants';

async function square(...bots) {
  const started = startHost();
  const { screen } = started;
  const id = await screen.sit({ game: 'scorpion', occupants: [person(), ...bots] });
  const myTurn = () => screen.until(({ prompt }) => prompt.kind === 'place');
  async function place(cards: number) {
    while (cards-- > 0) await screen.move();
    return myTurn();
  }
  async function undo() {
    await screen.must('table.undo', { id, step: screen.latest().step });
    return screen.latest();
  }
  return { ...started, id, place, undo };
}

const hand = ({ view }) => view.hand.map(({ id }) => id);

it.each([[[]], [[bot('random')]]])(
  'mends either card of a turn, and the same cards come again',
  async (bots) => {
    const { place, undo, screen, host, home, id } = await square(...bots);
    await place(1);
    expect((await undo()).practice).toBe(false);
    const next = await place(2);
    expect(next.undoMakesPractice).toBeUndefined();
    expect((await undo()).practice).toBe(false);
    expect(hand(await place(1))).toEqual(hand(next));
    expect((await screen.finish()).practice).toBe(false);
    await host.close();
    expect((await startHost({ home }).screen.watch(id, 0)).practice).toBe(false);
  },
);

it('warns that replanning a turn after seeing the next makes the game practice', async () => {
  const { place, undo } = await square(bot('random'));
  await place(2);
  expect(await undo()).toMatchObject({ practice: false, undoMakesPractice: true });
  expect((await undo()).practice).toBe(true);
});
