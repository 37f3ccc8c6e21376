import { expect, test, vi } from 'vitest';
import { Fault } from '@main/model/fault';
import { range } from '@shared/lists';
import { FakeOllama, FAULTS } from '../support/fake-ollama';
import { modelSeat, startFake, startPlayers } from './support';

const hang = FAULTS['a hang after the headers'];
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 100_000, interval: 10 });

test.each(Object.keys(FAULTS))('after %s the built-in bot moves, with one notice', async (name) => {
  const fake = await startFake(name.includes('hang') ? { request: 100 } : {});
  fake.fault = FAULTS[name];
  const stdout = vi.spyOn(console, 'log');
  for (const turns of [['write', 'vote'] as const, ['place', 'story'] as const]) {
    const { play, notices } = startPlayers();
    const seat = modelSeat(turns[0] === 'write' ? 'plain' : 'wire');
    for (const turn of turns) expect((await play(turn, seat)).source).toBe('builtin');
    expect(notices).toEqual([expect.stringMatching(/The built-in bot stands in/)]);
  }
  const [rating] = await startPlayers({ judgeModel: 'tiny' }).rate([['Gopher', 'Scam']]);
  expect(rating.source).toBe('builtin');
  await fake.until(() => fake.open === 0);
  expect(stdout).not.toHaveBeenCalled();
});

test.each([
  ['no server', 'tiny', /Ollama is not answering/],
  ['a missing model', 'other', /does not have other/],
  ['a cloud model with a plain name', 'helpful', /runs in the cloud/],
  ['a cloud model that was never pulled', 'giant:120b-cloud', /runs in the cloud/],
])('with %s the built-in bot moves, and nothing is sent', async (name, model, notice) => {
  const fake = await startFake();
  fake.models.push({ name: 'helpful:latest', remote_host: 'https://cloud.example' });
  if (name === 'no server') await fake.stop();
  const { play, notices } = startPlayers();
  expect((await play('write', modelSeat('plain', model))).source).toBe('builtin');
  expect(notices).toEqual([expect.stringMatching(notice)]);
  expect(fake.requests.filter(({ path }) => path === '/api/chat')).toEqual([]);
});

test('a bad address is not replaced by a good one', async () => {
  const fake = await startFake();
  const { play, notices } = startPlayers({ ollamaHost: 'not an address' });
  expect((await play('write')).source).toBe('builtin');
  expect([notices, fake.requests]).toEqual([[expect.stringMatching(/address/)], []]);
});

test('a redirect is not followed', async () => {
  const [fake, other] = [await startFake(), await new FakeOllama().start()];
  fake.fault = (response) => response.writeHead(307, { location: `http://${other.host}/api/chat` }).end();
  expect((await startPlayers().play('write')).source).toBe('builtin');
  expect(other.requests).toEqual([]);
  await other.stop();
});

test('the legs written before a fault are kept', async () => {
  const fake = await startFake();
  fake.answers.words = () => {
    fake.fault = FAULTS['status 500'];
    return ['Ocean', 'Ship'];
  };
  const { action, source } = await startPlayers().play('write');
  expect([source, fake.questions.length]).toEqual(['repaired', 2]);
  expect(action.text).toMatch(/Ocean|Ship/);
});

test.each(['a hang before the headers', 'a hang after the headers'])(
  'closing the table during %s hangs up, and tells nobody',
  async (name) => {
    const fake = await startFake();
    fake.fault = FAULTS[name];
    const { play, table, notices } = startPlayers();
    const turns = Promise.allSettled([play('write'), play('vote')]);
    await fake.until(() => fake.questions.length === 1);
    table.abort();
    expect((await turns).map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    await fake.until(() => fake.open === 0);
    expect([notices, fake.questions.length]).toEqual([[], 1]);
  },
);

test('five seats share one load and take turns at the server', async () => {
  const fake = await startFake();
  const { play } = startPlayers();
  let finishLoading: (value?: unknown) => void;
  fake.loading = new Promise((resolve) => (finishLoading = resolve));
  const turns = Promise.all(range(5).map(() => play('write')));
  await fake.until(() => fake.requests.filter(({ path }) => path === '/api/tags').length === 5);
  finishLoading();
  expect((await turns).map(({ source }) => source)).not.toContain('builtin');
  expect([fake.questions.length, fake.mostAtOnce]).toEqual([15, 1]);
});

test('five seats behind a hung server are all freed by the turn’s deadline, with one notice', async () => {
  const fake = await startFake({ list: 400 });
  fake.fault = hang;
  const { play, notices } = startPlayers();
  const turns = await Promise.all(range(5).map(() => play('write')));
  expect(turns.map(({ source }) => source)).toEqual(Array(5).fill('builtin'));
  expect(notices).toHaveLength(1);
  await fake.until(() => fake.open === 0);
});

test('after three failed turns nobody waits for the model', async () => {
  const fake = await startFake();
  fake.fault = FAULTS['status 503'];
  const { play, notices } = startPlayers();
  for (let turn = 0; turn < 3; turn++) await play('story', modelSeat('wire'));
  const asked = fake.requests.length;
  fake.fault = hang;
  expect((await play('story', modelSeat('wire'))).source).toBe('builtin');
  expect([fake.requests.length, notices.length]).toEqual([asked, 1]);
});

test('a model that fails at the desk keeps its seat', async () => {
  const fake = await startFake();
  fake.answers.rating = () => 'splendid';
  const { play, rate, notices } = startPlayers({ judgeModel: 'tiny' });
  for (let turn = 0; turn < 4; turn++) await rate([['Gopher', 'Scam']]);
  expect([fake.questions.length, notices.length]).toEqual([3, 1]);
  expect((await play('story', modelSeat('wire'))).source).toBe('model');
});

test('the model is picked up again when it is back, and a new outage gets a new notice', async () => {
  const fake = await startFake({ rest: 5, longestRest: 20 });
  const { play, notices } = startPlayers();
  const source = async () => (await play('story', modelSeat('wire'))).source;
  await fake.stop();
  for (let turn = 0; turn < 4; turn++) expect(await source()).toBe('builtin');
  await fake.start();
  await fake.until(() => fake.questions.length > 0);
  await eventually(async () => expect(await source()).toBe('model'));
  expect(notices).toHaveLength(1);
  await fake.stop();
  expect([await source(), notices.length]).toEqual(['builtin', 2]);
});

test('a slow load outlives the turn that gave up on it, and no other turn waits', async () => {
  const fake = await startFake();
  let finishLoading: (value?: unknown) => void;
  fake.loading = new Promise((resolve) => (finishLoading = resolve));
  const { switchboard, play, notices } = startPlayers();
  const source = async () => (await play('story', modelSeat('wire'))).source;
  const turn = new AbortController();
  const waited = switchboard.linkTo('tiny').ready(turn.signal, () => turn.abort(new Fault('slow')));
  await expect(waited).rejects.toMatchObject({ kind: 'loading' });
  expect(await source()).toBe('builtin');
  expect(notices).toEqual([expect.stringMatching(/still loading/)]);

  finishLoading();
  await eventually(async () => expect(await source()).toBe('model'));
  expect(fake.requests.filter(({ body }) => body.messages?.length === 0)).toHaveLength(1);
});
