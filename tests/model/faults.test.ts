import { expect, test, vi } from 'vitest';
import { linksQuestion } from '@main/bots/theory/assisted/list-questions';
import { range } from '@shared/lists';
import { evenTrust } from '@shared/model-jobs';
import { FakeOllama, FAULTS } from '../support/fake-ollama';
import { modelSeat, setPatience, startFake, startPlayers } from './support';

const hang = FAULTS['a hang after the headers'];
const eventually = (check: () => unknown) => vi.waitFor(check, { timeout: 100_000, interval: 10 });

const TRUSTED = { trust: evenTrust(0.9) };

/** Puts a question that has not been put before, as a turn would, and gives the answer. */
function asker({ models }: ReturnType<typeof startPlayers>) {
  let seed = 0;
  return async (turn = {}) => {
    const { ask } = await models.linkTo('tiny').consult({ signal: new AbortController().signal, ...turn });
    return (await ask(linksQuestion('Cow', 'Mouse', seed++)))?.value ?? null;
  };
}

test.each(Object.keys(FAULTS))('after %s the built-in bot moves, with one notice', async (name) => {
  const fake = await startFake(name.includes('hang') ? { request: 100 } : {});
  fake.fault = FAULTS[name];
  const stdout = vi.spyOn(console, 'log');
  const { play, rate, notices } = startPlayers({ judgeModel: 'tiny', ...TRUSTED });
  for (const turn of ['write', 'vote'] as const) expect((await play(turn)).source).toBe('builtin');
  expect(notices).toEqual([expect.stringMatching(/The built-in bot stands in/)]);
  for (const turn of ['place', 'story'] as const)
    expect((await startPlayers(TRUSTED).play(turn, modelSeat('wire'))).source).toBe('builtin');
  expect((await rate([['Gopher', 'Scam']]))[0].source).toBe('builtin');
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

test('the links given before a fault are kept', async () => {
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

test('five seats share one load, and each question is put once', async () => {
  const fake = await startFake();
  const { play } = startPlayers();
  let finishLoading: (value?: unknown) => void;
  fake.loading = new Promise((resolve) => (finishLoading = resolve));
  const turns = Promise.all(range(5).map(() => play('write')));
  await fake.until(() => fake.requests.filter(({ path }) => path === '/api/tags').length === 5);
  finishLoading();
  expect((await turns).map(({ source }) => source)).not.toContain('builtin');
  expect(new Set(fake.questions.map((question) => JSON.stringify(question))).size).toBe(
    fake.questions.length,
  );
  expect(fake.requests.filter(({ body }) => body.messages?.length === 0)).toHaveLength(1);
  expect(fake.mostAtOnce).toBe(1);
});

test('five seats behind a hung server all move when the table waits, and running out of time is no fault', async () => {
  const fake = await startFake({ grace: 400 });
  fake.fault = hang;
  const { play, notices } = startPlayers();
  const turns = await Promise.all(range(5).map(() => play('write')));
  expect([turns.map(({ source }) => source), notices]).toEqual([Array(5).fill('builtin'), []]);
  await fake.until(() => fake.open === 0);
});

test('a model that never answers in time is rested, with one notice', async () => {
  const fake = await startFake();
  fake.fault = hang;
  const players = startPlayers();
  const [ask, turn] = [asker(players), new AbortController()];
  const answer = ask({ signal: turn.signal });
  await fake.until(() => fake.questions.length === 1);
  setPatience({ request: 0 });
  turn.abort();
  expect(await answer).toBeNull();
  await eventually(() => expect(players.notices).toEqual([expect.stringMatching(/took too long/)]));
  expect([await ask(), fake.questions.length]).toEqual([null, 1]);
});

test('once time is up, what was asked ahead is still given, and nothing more is asked', async () => {
  const fake = await startFake();
  const link = startPlayers().models.linkTo('tiny');
  const ahead = await link.consult({ signal: new AbortController().signal, canWait: true });
  const answer = await ahead.ask(linksQuestion('Cow', 'Mouse', 1));
  const late = await link.consult({ signal: AbortSignal.abort() });
  expect(answer.value).toEqual(['Ocean', 'Ship']);
  expect(await late.ask(linksQuestion('Cow', 'Mouse', 1))).toEqual(answer);
  expect([await late.ask(linksQuestion('Cow', 'Moon', 1)), fake.questions.length]).toEqual([null, 1]);
});

test('after three failures nobody waits for the model', async () => {
  const fake = await startFake();
  fake.fault = FAULTS['status 503'];
  const players = startPlayers();
  const ask = asker(players);
  for (let turn = 0; turn < 3; turn++) await ask();
  const asked = fake.requests.length;
  fake.fault = hang;
  expect([await ask(), fake.requests.length, players.notices.length]).toEqual([null, asked, 1]);
});

test('one garbled reply is not worth a notice', async () => {
  const fake = await startFake();
  const players = startPlayers();
  const ask = asker(players);
  fake.fault = FAULTS['broken JSON'];
  expect(await ask()).toBeNull();
  fake.fault = null;
  expect([await ask(), players.notices]).toEqual([['Ocean', 'Ship'], []]);
});

test('the model is picked up again when it is back, and a new outage gets a new notice', async () => {
  const fake = await startFake({ rest: 5, longestRest: 20 });
  const players = startPlayers();
  const ask = asker(players);
  await fake.stop();
  for (let turn = 0; turn < 4; turn++) expect(await ask()).toBeNull();
  await fake.start();
  await eventually(async () => expect(await ask()).not.toBeNull());
  expect(players.notices).toHaveLength(1);
  await fake.stop();
  expect([await ask(), players.notices.length]).toEqual([null, 2]);
});

test('a slow load outlives the turn that gave up on it', async () => {
  const fake = await startFake();
  let finishLoading: (value?: unknown) => void;
  fake.loading = new Promise((resolve) => (finishLoading = resolve));
  const players = startPlayers();
  const [ask, turn] = [asker(players), new AbortController()];
  expect(await ask({ signal: turn.signal, report: () => turn.abort() })).toBeNull();
  finishLoading();
  expect([await ask(), players.notices]).toEqual([['Ocean', 'Ship'], []]);
  expect(fake.requests.filter(({ body }) => body.messages?.length === 0)).toHaveLength(1);
});
