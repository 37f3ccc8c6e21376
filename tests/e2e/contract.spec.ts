import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { CARD_KINDS } from '@shared/cards';
import { paramSchemas, type RequestName } from '@shared/contract';
import { EXPORT_FORMATS } from '@shared/contract/deck-limits';
import { GAME_IDS } from '@shared/games/types';
import { nextStepOf } from '@shared/remote';
import { RECOMMENDED_NAMES } from '@shared/text/models';
import { PARTY_ENV } from '../../scripts/launch-browser';
import { anyValue } from '../audition/stand-ins';
import { FakeOllama } from '../support/fake-ollama';
import { SocketClient } from '../support/socket-client';
import { App, bot, expect, person, test } from './support/app';

/** The built app, and the names of the requests that it has granted. */
class Tour {
  readonly granted = new Set<string>();

  constructor(
    readonly app: App,
    readonly ollama: FakeOllama,
  ) {}

  readonly host = (name: RequestName, params: object = {}) => this.note(name, this.app.request(name, params));

  async phone(port: number) {
    const client = await SocketClient.dial(port);
    return (name: RequestName, params: object = {}) => this.note(name, client.must(name, params));
  }

  private async note<T>(name: string, reply: Promise<T>) {
    const value = await reply;
    this.granted.add(name);
    return value;
  }
}

const CELLS = {
  headline: ['=1+1'],
  trivia: ['007', 'Café, "東京"'],
  conspiracy: ['Who ate it?', 'Cake'],
  accomplice: ['The printer', 'Gran'],
  culprit: ['Next door’s cat'],
};
const SEATS = { generals: 2, scorpion: 1, theory: 3 };

async function decks({ host }: Tour) {
  const cards = CARD_KINDS.map((kind) => ({ id: kind, kind, cells: CELLS[kind] }));
  const { id } = await host('decks.create', { name: 'Ours', cards: cards.slice(1) });
  expect(await host('decks.edit', { id, cards: cards.slice(0, 1) })).toEqual({ faults: [], duplicates: [] });
  expect((await host('decks.open', { id })).deck.cards).toEqual(expect.arrayContaining(cards));
  expect(await host('decks.list')).toMatchObject([{ id, name: 'Ours' }]);
  const choice = { builtIn: true, own: [id] };
  const supply = await host('decks.supply', { game: 'scorpion', seatCount: 2, options: {}, decks: choice });
  expect(supply).toMatchObject([{ own: 1 }, { own: 1 }]);

  for (const format of EXPORT_FORMATS) {
    for (const kind of CARD_KINDS) {
      const base64 = await host('decks.export', { id, format, kind });
      const parts = await host('decks.read', { name: `ours.${format}`, base64, kind });
      expect(parts, `${kind} as ${format}`).toMatchObject([{ kind, cards: [{ cells: CELLS[kind] }] }]);
    }
  }
  const workbook = unzipSync(Buffer.from(await host('decks.export', { id, format: 'xlsx' }), 'base64'));
  expect(strFromU8(workbook['xl/workbook.xml']).match(/<sheet /g)).toHaveLength(CARD_KINDS.length);
  await host('decks.delete', { id });
  expect(await host('decks.list')).toEqual([]);
}

async function tableInPlay({ host }: Tour) {
  const { id } = await host('table.create', { game: 'scorpion', occupants: [person('Ann')] });
  expect(await host('table.list')).toMatchObject([{ id }]);
  const look = () => host('table.watch', { id, viewer: 0 });
  const answering = { id, seat: 0, promptId: (await look()).prompt.id };
  const { hint } = await host('table.advise', { id, viewer: 0, question: { topic: 'hint' } });
  await host('table.draft', { ...answering, draft: { card: hint.action.card } });
  await host('table.pause', { id, paused: true });
  expect(await look()).toMatchObject({ draft: { card: hint.action.card }, paused: true });
  await host('table.pause', { id, paused: false });
  await host('table.act', { ...answering, action: hint.action });
  expect((await look()).view.grid).toHaveLength(1);
  await host('table.undo', { id, step: 1 });
  expect((await look()).view.grid).toEqual([]);
  await host('table.seat', { id, seat: 0, occupant: person('Bob') });
  expect((await look()).seats[0].occupant.name).toBe('Bob');
  await host('table.skip', { id });
  expect((await host('table.televise', { id })).televised).toBe(true);
  await host('table.leave');
  await host('table.delete', { id });
  expect(await host('table.list')).toEqual([]);
}

async function finishedGames({ host }: Tour) {
  for (const game of GAME_IDS) {
    const occupants = Array.from({ length: SEATS[game] }, (_, seat) => bot('random', `Bot ${seat}`));
    const series = game === 'generals' ? { kind: 'bestOf', games: 5 } : null;
    const { id } = await host('table.create', { game, occupants, series });
    const look = (table = id) => host('table.watch', { id: table, viewer: null });
    await expect.poll(async () => (await look()).outcome, { intervals: [50] }).not.toBeNull();
    const { view, step } = await look();
    expect((await host('history.list', { games: [game] })).games).toMatchObject([{ id }]);
    expect(await host('history.keepsake', { id })).toEqual(view);
    const steps = await host('table.replay', { id, viewer: null });
    expect(steps).toHaveLength(step + 1);

    const text = await host('history.export', { id });
    if (series) await host('table.endMatch', { id });
    for (const follow of [await host('table.playOn', { id, step: 1 }), await host('table.next', { id })]) {
      expect(follow.id).not.toBe(id);
      await host('table.delete', follow);
    }
    await host('table.delete', { id });
    const imported = await host('history.import', { name: 'game.spareseat', text });
    expect(await host('table.replay', { id: imported.id, viewer: null })).toEqual(steps);
  }
}

async function remote(phone: Awaited<ReturnType<Tour['phone']>>) {
  const tableId = async () => (await phone('party.me')).room.table?.id;
  await phone('remote.choose', { game: 'theory', length: { rounds: 1 } });
  await phone('remote.start');
  const id = await tableId();
  await phone('remote.pause', { id, paused: false });
  await phone('remote.skip', { id });
  const look = () => phone('table.watch', { id, viewer: 0 });
  for (;;) {
    await expect
      .poll(() => look().then((now) => Boolean(now.prompt ?? now.outcome)), { intervals: [120] })
      .toBe(true);
    const now = await look();
    if (now.outcome) break;
    const step = nextStepOf(now);
    const { task } = now.view.screen;
    const action = {
      arrange: { sides: [0, 0] },
      write: task && { text: [task.keywords[0], ...task.accomplices, task.culprits[0]].join('\n') },
      vote: { for: 1 },
      split: { illuminati: 0 },
    }[now.prompt.kind];
    if (step) await phone('remote.moveOn', { id, step: step.key });
    else
      await phone('table.act', {
        id,
        seat: 0,
        promptId: now.prompt.id,
        action: { type: now.prompt.kind, ...action },
      });
  }
  await phone('remote.count', { id });
  await phone('remote.again', { id });
  await phone('remote.lobby', { id: await tableId() });
  expect(await tableId()).toBeUndefined();
}

async function party(tour: Tour) {
  const { host } = tour;
  const { port, plan, address } = await host('party.invite');
  await host('party.newCode');
  await host('party.address', { address });
  const { code } = await host('party.televise');
  await host('party.plan', { ...plan, game: 'generals', occupants: [] });
  const [ann, bob, cat] = [await tour.phone(port), await tour.phone(port), await tour.phone(port)];
  await ann('party.join', { code, name: 'Ann' });
  await bob('party.join', { code, name: 'Bob' });
  await cat('party.join', { code, name: 'Cat' });
  expect(await cat('party.evening')).toEqual([]);
  await cat('party.sitOut', { watching: true });
  expect(await cat('party.me')).toMatchObject({ name: 'Cat', room: { next: { watching: ['Cat'] } } });

  const { id } = await host('party.start');
  expect(await host('party.atTable', { id })).toMatchObject({ table: { id } });
  const seats = async () => (await host('party.status')).guests.map(({ name, seat }) => [name, seat]);
  await cat('party.pick', { id, kind: 'call', round: 1, choice: 0 });
  await cat('party.react', { reaction: 'laugh' });
  await host('party.count');
  await host('party.wait', { seat: 0 });
  await ann('party.reclaim');
  await bob('party.leave');
  await cat('party.ask', { seat: 1 });
  await host('party.decline', { name: 'Cat' });
  await host('party.give', { name: 'Cat', seat: 1 });
  await host('party.remove', { name: 'Ann' });
  expect(await seats()).toEqual([['Cat', 1]]);
  await host('party.hideCode', { hidden: true });
  expect((await host('party.hideable')).names).toContain('Cat');
  expect(await host('party.hideName', { name: 'Cat' })).toEqual({ alias: 'Guest 1' });
  await host('party.unhide');
  await host('party.gather');
  expect(await seats()).toEqual([['Cat', null]]);
  await host('party.plan', { ...plan, game: 'scorpion', occupants: [{ kind: 'person', name: 'Di' }] });
  const square = await host('party.start');
  const { prompt, view } = await host('table.watch', { ...square, viewer: 0 });
  const { id: card, places } = view.hand.find(({ kind }) => kind === 'headline');
  const action = { type: 'place', card, place: { row: places[0].row, column: places[0].column } };
  await host('table.act', { ...square, seat: 0, promptId: prompt.id, action });
  const [line] = (await host('party.hideable')).lines;
  await host('party.hideLine', { line });
  expect((await host('party.hideable')).lines).not.toContain(line);
  await host('party.gather');
  await host('party.plan', plan);
  await cat('party.face', { face: 'owl' });
  await host('party.lendRemote', { name: 'Cat' });
  await cat('party.sitOut', { watching: false });
  await remote(cat);
  await host('party.end');
  expect(await host('party.status')).toBeNull();
}

async function models({ host, ollama }: Tour) {
  expect(await host('models.status')).toMatchObject({ state: 'running', models: [{ name: 'tiny:latest' }] });
  expect((await host('models.try', { model: 'tiny:latest' })).entries.length).toBeGreaterThan(3);
  const derek = { text: 'Derek', note: 'loves his caravan' };
  expect(await host('decks.readNote', derek)).toEqual({ words: ['caravan'], unsaid: [] });
  expect(await host('decks.widenNote', { ...derek, model: 'tiny:latest' })).toContain('Tent');
  ollama.models.push({ name: 'writer:latest' });
  const deck = await host('decks.create', { name: 'Camping' });
  await host('decks.write', { ...deck, subject: 'camping', model: 'writer:latest', count: 1 });
  await expect.poll(async () => (await host('decks.writing', deck)).state).toBe('done');
  expect((await host('decks.stopWriting', deck)).cards).toMatchObject([{ cells: ['Tent', 'Campsite'] }]);
  await host('decks.delete', deck);
  const pulled = host('models.pull', { model: RECOMMENDED_NAMES[0] });
  await ollama.until(() => ollama.pulling);
  await host('models.cancel', { job: 'pull' });
  expect(await pulled).toBe(false);
  // Last, since a model that earns nothing is given no more jobs.
  ollama.answerAll = (_, format) => anyValue(format, () => 0);
  expect((await host('models.audition', { model: 'tiny:latest' })).trust.judge).toBe(0);
}

async function profiles({ host }: Tour) {
  await host('lessons.solved', { lesson: 'demotion' });
  expect(await host('lessons.progress')).toEqual({ demotion: 1 });
  const { current: first } = await host('profiles.list');
  const { current: id } = await host('profiles.add', { name: 'Bo' });
  await host('profiles.edit', { id, face: 'owl' });
  expect(await host('profiles.switch', { id: first })).toMatchObject({ profiles: [{}, { face: 'owl' }] });
  const occupants = [{ ...person('Bo'), profile: id }, bot('recruit')];
  const table = (await host('table.create', { game: 'generals', occupants })).id;
  expect(await host('profiles.stake', { table })).toMatchObject({ profile: id, state: 'open' });
  await host('table.delete', { id: table });
  expect(await host('profiles.standing', { id })).toMatchObject({ rating: 1500, games: 0 });
  expect(await host('profiles.record', { id })).toMatchObject({ rated: [] });
  expect(await host('profiles.bests', { id })).toEqual({ squares: [], lists: [] });
  const text = await host('profiles.export', { id });
  expect((await host('profiles.remove', { id })).profiles).toHaveLength(1);
  expect(await host('profiles.import', { name: 'Bo.spareprofile', text })).toMatchObject({ id, unread: 0 });
}

async function puzzles({ host }: Tour) {
  expect(await host('puzzles.pick', { seed: 1, goal: 'survive' })).toMatchObject({ goal: 'survive' });
  const { id } = (await host('puzzles.current', { theme: 'win-now' })).puzzle;
  const { card, use } = await host('puzzles.hint', { id });
  const [{ turn }] = (await host('puzzles.reveal', { id })).line;
  expect([card, use]).toEqual([expect.any(String), expect.stringMatching(/take|give/)]);
  expect(await host('puzzles.try', { id, turns: [turn] })).toMatchObject({ result: 'solved' });
  expect((await host('puzzles.next')).puzzle.id).not.toBe(id);
  expect(await host('puzzles.scan')).toEqual(await host('puzzles.record'));
  expect(await host('puzzles.themes')).toContainEqual({ theme: 'own', count: 0, solved: 0 });
}

async function daily({ host }: Tour) {
  const day = '2027-03-14';
  expect(await host('daily.puzzle', { day })).toMatchObject({ turns: [], result: null });
  expect((await host('daily.attempt', { day, event: 'solved' })).result).toMatchObject({ score: 1 });

  const { id } = await host('daily.deal', { day });
  expect((await host('daily.square', { day })).table).toEqual({ id, par: expect.any(Number) });
  await host('table.delete', { id });

  expect(await host('daily.case', { day })).toMatchObject({ trail: [], route: null });
  const { nudge } = await host('daily.nudge', { day, steps: 0 });
  expect((await host('daily.step', { day, steps: 0, text: nudge.word })).trail).toHaveLength(1);
  expect((await host('daily.takeBack', { day, steps: 1 })).trail).toEqual([]);
  expect((await host('daily.progress')).theory).toEqual({ [day]: { done: false } });
}

async function shell({ host, app }: Tour) {
  await host('settings.change', { name: 'Zoë' });
  expect(await host('settings.get')).toMatchObject({ name: 'Zoë' });
  expect((await host('shell.about')).notices.map(({ text }) => text).join()).toContain('write-excel-file');
  await host('shell.copyText', { text: 'Copied' });
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('Copied');

  const file = await app.saveTo('bytes.bin');
  await host('shell.saveFile', { name: 'bytes.bin', bytes: new Uint8Array([0, 255]) });
  expect([...readFileSync(file)]).toEqual([0, 255]);
  const pdf = await app.saveTo('page.pdf');
  await host('shell.savePdf', { name: 'page.pdf' });
  expect(readFileSync(pdf, 'latin1')).toMatch(/^%PDF-.*%%EOF\s*$/s);

  const [window] = await Promise.all([app.electron.waitForEvent('window'), host('shell.publicWindow')]);
  await window.waitForURL(/public/);
}

test('the built app grants every request of the contract, and reads back what it exports', async () => {
  const ollama = await new FakeOllama().start();
  const app = new App({ ...PARTY_ENV, OLLAMA_HOST: ollama.host });
  const tour = new Tour(app, ollama);
  try {
    await app.launch();
    for (const part of [decks, tableInPlay, finishedGames, profiles, puzzles, daily, party, models, shell])
      await test.step(part.name, () => part(tour));
  } finally {
    await app.dispose();
    await ollama.stop();
  }
  expect(app.errors).toEqual([]);
  const unsent = Object.keys(paramSchemas).filter((name) => !tour.granted.has(name));
  expect(unsent, 'Send each new request in this test').toEqual([]);
});
