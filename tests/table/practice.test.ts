import { describe, expect, it } from 'vitest';
import { codeOf, startHost } from '../support/host';
import { bot, person } from '../support/occupants';

const solo = { game: 'generals', occupants: [person(), bot('random')], options: { starter: 0 } };
const myTurn = ({ prompt, view }) => prompt?.due && view.phase === 'play';

describe('undo', () => {
  it('goes back to before my move, deals the unseen cards afresh and marks the game as practice', async () => {
    const { screen, home, host } = startHost();
    const id = await screen.sit(solo);
    await screen.move();
    const before = await screen.until(myTurn);
    const action = { type: 'turn', turn: before.view.ask.turns[0].turn };
    await screen.act(action);
    const firstDraw = screen.latest().view.last.drawn;
    const { step } = await screen.until(myTurn);

    await screen.must('table.undo', { id, step });
    expect(screen.latest()).toMatchObject({ view: before.view, practice: true });
    expect(codeOf(await screen.ask('table.undo', { id, step }))).toBe('stale');
    expect(codeOf(await screen.act(action, before))).toBe('stale');

    await screen.act(action);
    expect(screen.latest().view.last.drawn).not.toEqual(firstDraw);
    const live = await screen.until(myTurn);
    await host.close();
    expect(await startHost({ home }).screen.watch(id, 0)).toEqual(live);
  });

  it('is not offered between people', async () => {
    const { screen } = startHost();
    const id = await screen.sit({ ...solo, occupants: [person('Ann'), person('Bo')] });
    await screen.move();
    expect(screen.latest().canUndo).toBe(false);
    expect(codeOf(await screen.ask('table.undo', { id, step: 1 }))).toBe('nothing-to-undo');
  });
});

describe('advice', () => {
  it('marks the game as practice when it is a hint', async () => {
    const { screen } = startHost();
    const id = await screen.sit(solo);
    const hint = await screen.must('table.advise', { id, viewer: 0, question: { topic: 'hint' } });
    expect(screen.latest().practice).toBe(true);
    expect(codeOf(await screen.act(hint.action))).toBe('accepted');
  });

  it('runs out after three nudges in one list', async () => {
    const { screen } = startHost();
    const id = await screen.sit({
      game: 'theory',
      occupants: ['A', 'B', 'C'].map(person),
      options: { firstArchitect: 0 },
    });
    await screen.move();
    const nudge = async () =>
      codeOf(await screen.ask('table.advise', { id, viewer: 0, question: { topic: 'nudge' } }));
    expect([await nudge(), await nudge(), await nudge(), await nudge()]).toEqual([
      ...Array(3).fill('accepted'),
      'advice-used-up',
    ]);
  });
});

it('plays on from a position of a finished game, as practice, leaving that game as it was', async () => {
  const { screen } = startHost();
  const id = await screen.sit(solo);
  const ending = await screen.finish();
  const steps = await screen.must('table.replay', { id, viewer: 0 });
  const fork = await screen.must('table.playOn', { id, step: 4 });
  expect(await screen.watch(fork.id, 0)).toMatchObject({
    view: steps[4].view,
    practice: true,
    outcome: null,
  });
  expect(await screen.watch(id, 0)).toEqual(ending);
});
