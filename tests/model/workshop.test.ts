import { expect, test, vi } from 'vitest';
import { RECOMMENDED_NAMES } from '@shared/text/models';
import { FakeOllama, FAULTS } from '../support/fake-ollama';
import { codeOf, startHost } from '../support/host';
import { startFake } from './support';

const [model] = RECOMMENDED_NAMES;

test('Settings lists the local chat models, largest first', async () => {
  const fake = await startFake();
  fake.models.push(
    { name: 'large:4b', size: 2.5e9 },
    { name: 'embedder:latest', capabilities: ['embedding'] },
    { name: 'helpful:latest', remote_host: 'https://cloud.example' },
    { name: 'giant:cloud' },
  );
  const status = await startHost().screen.must('models.status');
  expect(status).toMatchObject({ state: 'running', address: `http://${fake.host}`, remote: false });
  expect(status.models.map(({ name }) => name)).toEqual(['large:4b', 'tiny:latest']);
  expect(JSON.stringify(fake.requests)).not.toMatch(/helpful|giant/);
});

test('it follows the server and the address as they change', async () => {
  await (await startFake()).stop();
  const { screen } = startHost();
  const stateAt = async (ollamaHost: string) => {
    await screen.must('settings.change', { ollamaHost });
    return (await screen.must('models.status')).state;
  };
  const other = await new FakeOllama().start();
  expect([await stateAt(''), await stateAt(other.host), await stateAt('what?')]).toEqual([
    'absent',
    'running',
    'bad-address',
  ]);
  await other.stop();
});

test('trying a model gives a sample chain, who wrote each word, and the time', async () => {
  await startFake();
  const { entries, source, ms } = await startHost().screen.must('models.try', { model: 'tiny' });
  expect(entries.filter(({ by }) => by === 'card')).toHaveLength(4);
  expect(entries.find(({ by }) => by === 'model').text).toMatch(
    /Ocean|Ship|Pirate|Garden|Flower|Honey|Winter|Snow|Sledge/,
  );
  expect([source, ms > 0]).toEqual(['repaired', true]);
});

test('a failed try says why, and a cancelled one hangs up', async () => {
  const fake = await startFake();
  const { screen } = startHost();
  expect(codeOf(await screen.ask('models.try', { model: 'other' }))).toBe('model-missing');
  fake.fault = FAULTS['status 500'];
  expect(codeOf(await screen.ask('models.try', { model: 'tiny' }))).toBe('model-failed');

  fake.fault = FAULTS['a hang after the headers'];
  const trying = screen.must('models.try', { model: 'tiny' });
  await fake.until(() => fake.questions.length === 2);
  await screen.must('models.cancel', { job: 'try' });
  expect(await trying).toBeNull();
  await fake.until(() => fake.open === 0);
  expect(screen.notices()).toEqual([]);
});

async function startPull(patience = {}) {
  const fake = await startFake(patience);
  const { screen } = startHost();
  return { fake, screen, pulled: screen.ask('models.pull', { model }) };
}

test('a pull sums its layers, and only one runs at a time', async () => {
  const { fake, screen, pulled } = await startPull();
  await fake.until(() => fake.pulling);
  fake.report({ status: 'pulling', digest: 'a', completed: 10, total: 100 });
  fake.report({ status: 'pulling', digest: 'a', completed: 100, total: 100 });
  fake.report({ status: 'pulling', digest: 'b', completed: 5, total: 20 });
  await vi.waitFor(
    async () =>
      expect((await screen.must('models.status')).pull).toEqual({ model, completed: 105, total: 120 }),
    100_000,
  );
  expect(codeOf(await screen.ask('models.pull', { model }))).toBe('pull-under-way');
  fake.report({ status: 'success' });
  expect(await pulled).toEqual({ ok: true, value: true });
  const told = screen.events.filter(({ event }) => event === 'modelPull').map(({ data }) => data);
  expect([told[1].completed, told.at(-1)]).toEqual([10, null]);
});

test('cancelling a pull hangs up', async () => {
  const { fake, screen, pulled } = await startPull();
  await fake.until(() => fake.pulling);
  await screen.must('models.cancel', { job: 'pull' });
  expect(await pulled).toEqual({ ok: true, value: false });
  await fake.until(() => fake.open === 0);
});

test('a pull that fails passes on the cause', async () => {
  const { fake, pulled } = await startPull();
  await fake.until(() => fake.pulling);
  fake.report({ error: 'no space left on device' });
  expect(await pulled).toMatchObject({ error: { message: expect.stringMatching(/no space left/) } });
});

test('a pull that stands still is given up', async () => {
  const { pulled } = await startPull({ stalledPull: 50 });
  expect(await pulled).toMatchObject({ error: { message: expect.stringMatching(/stopped moving/) } });
});
