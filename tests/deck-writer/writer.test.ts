import { expect, it, vi } from 'vitest';
import { MAX_SUBJECT } from '@shared/contract/deck-limits';
import { anyValue } from '../audition/stand-ins';
import { modelSeat, startFake } from '../model/support';
import { FAULTS } from '../support/fake-ollama';
import { codeOf, connect, startHost } from '../support/host';
import { bot } from '../support/occupants';
import { answerOf, CAMPING, failAt, writeAboutCamping } from './support';

async function setUp() {
  const ollama = await startFake();
  writeAboutCamping(ollama);
  const { host, screen } = startHost();
  const { id } = await screen.must('decks.create', { name: 'Camping' });
  const order = { id, subject: 'camping in Scotland', model: 'tiny', count: 10 };
  const ended = (watcher = screen) =>
    vi.waitUntil(
      async () => {
        const writing = await watcher.must('decks.writing', { id });
        return writing.state !== 'writing' && writing;
      },
      { timeout: 60_000, interval: 10 },
    );
  const write = (changes = {}) => screen.must('decks.write', { ...order, ...changes }).then(() => ended());
  const stored = async (watcher = screen) => (await watcher.must('decks.open', { id })).deck.cards;
  return { ollama, host, screen, id, order, ended, write, stored };
}

it('saves each card as it is written, tells of it, and leaves a deck that both games can deal', async () => {
  const { screen, id, write, stored } = await setUp();
  const writing = await write();
  expect(writing.state).toBe('done');
  expect(await stored()).toEqual(writing.cards);
  const told = screen.events.filter(({ event }) => event === 'deckWriting');
  expect(told.map(({ data }) => data.cards.length)).toEqual([0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(told[1].data.meaning).toBe('sleeping in a tent');
  expect((await screen.must('decks.open', { id })).review).toEqual({ faults: [], duplicates: [] });
  const [{ counts }] = await screen.must('decks.list');
  expect(counts).toEqual({ headline: 2, trivia: 2, conspiracy: 2, accomplice: 2, culprit: 2 });
});

it('goes on when the screen that asked has gone', async () => {
  const { host, screen, order, ended, stored } = await setUp();
  await screen.must('decks.write', order);
  screen.close();
  const another = connect(host);
  expect((await ended(another)).state).toBe('done');
  expect(await stored(another)).toHaveLength(10);
});

it('keeps what is written when it is stopped, hangs up, and takes one run at a time', async () => {
  const { ollama, screen, id, order, stored } = await setUp();
  const hanging = failAt(ollama, 'actions');
  await screen.must('decks.write', order);
  await hanging;
  expect(codeOf(await screen.ask('decks.write', order))).toBe('writing-under-way');
  expect((await screen.must('decks.stopWriting', { id })).state).toBe('stopped');
  expect((await stored()).map(({ kind }) => kind)).toEqual(['accomplice', 'culprit']);
  await ollama.until(() => ollama.open === 0);
});

it('keeps what is written after a fault, and says what it was', async () => {
  const { ollama, write, stored } = await setUp();
  void failAt(ollama, 'actions', FAULTS['status 500']);
  const writing = await write({ count: 25 });
  expect(writing).toMatchObject({ state: 'failed', problem: expect.stringContaining('tiny') });
  expect(writing.cards.length).toBeGreaterThanOrEqual(2);
  expect(await stored()).toEqual(writing.cards);
});

it('does not offer again a card that was thrown out', async () => {
  const { screen, id, write } = await setUp();
  const [first] = (await write({ count: 1 })).cards;
  await screen.must('decks.edit', { id, cards: [{ ...first, cells: [] }] });
  const again = await write({ count: 100 });
  expect(again.state).toBe('dry');
  expect(again.cards.length).toBeGreaterThan(5);
  expect(again.cards.flatMap(({ cells }) => cells)).not.toContain(first.cells[0]);
});

it('never saves a word that the filters refuse', async () => {
  const { ollama, write } = await setUp();
  ollama.answerAll = (_data, format) =>
    format.enum ? 'Yes' : ['a tent condom', 'camp crap', ...CAMPING.things];
  expect((await write({ count: 1 })).cards[0].cells).toEqual(['A tent', 'A sleeping bag']);
});

it('shows no meaning that the filters refuse', async () => {
  const { ollama, write } = await setUp();
  ollama.answerAll = (data, _format, { format }) =>
    format.required[0] === 'meaning' ? 'a crap holiday' : answerOf(format.required[0], data);
  const { meaning, state } = await write({ count: 1 });
  expect([meaning, state]).toEqual([undefined, 'done']);
});

it('ends when its deck is deleted', async () => {
  const { ollama, screen, id, order, ended } = await setUp();
  let load;
  ollama.loading = new Promise((resolve) => (load = resolve));
  await screen.must('decks.write', order);
  await screen.must('decks.delete', { id });
  load();
  expect(await ended()).toMatchObject({ state: 'failed', cards: [] });
  expect(await screen.must('decks.list')).toEqual([]);
});

it('gives way to a table’s turn', async () => {
  const { ollama, screen, id, order } = await setUp();
  const hanging = failAt(ollama, 'things');
  await screen.must('decks.write', order);
  await hanging;
  ollama.answerAll = (_data, format) => anyValue(format, () => 0);
  const asked = ollama.questions.length;
  await screen.sit(
    { game: 'theory', options: {}, occupants: [modelSeat(), bot('plain'), bot('plain')] },
    null,
  );
  await ollama.until(() =>
    ollama.questions.slice(asked).some(({ format }) => format.required[0] !== 'things'),
  );
  expect(ollama.mostAtOnce).toBeLessThanOrEqual(2);
  expect((await screen.must('decks.writing', { id })).state).toBe('writing');
});

it('says so when the model is missing, or did not earn the job', async () => {
  const { ollama, screen, write } = await setUp();
  expect(await write({ model: 'other' })).toMatchObject({
    state: 'failed',
    problem: expect.stringContaining('other'),
  });
  ollama.answerAll = (_data, format) => anyValue(format, () => 0);
  expect((await screen.must('models.audition', { model: 'tiny' })).trust.decks).toBe(0);
  expect(await write()).toMatchObject({
    state: 'failed',
    cards: [],
    problem: expect.stringContaining('audition'),
  });
});

it('refuses a subject that is empty, too long or, for a family, rude', async () => {
  const { ollama, screen, order } = await setUp();
  await screen.must('settings.change', { family: true });
  const codes = [];
  for (const subject of [' \u200b ', 'x'.repeat(MAX_SUBJECT + 1), 'porn stars'])
    codes.push(codeOf(await screen.ask('decks.write', { ...order, subject })));
  expect(codes).toEqual(['no-subject', 'malformed', 'rude']);
  expect(codeOf(await screen.ask('decks.write', { ...order, id: 'gone' }))).toBe('no-such-deck');
  expect(ollama.requests).toEqual([]);
});
