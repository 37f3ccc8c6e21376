import { expect, test } from 'vitest';
import { FAULTS } from '../support/fake-ollama';
import { startHost } from '../support/host';
import { bot, person } from '../support/occupants';
import { modelSeat, startFake } from './support';

const occupants = [person(), ...['plain', 'punster', 'rambler', 'fan', 'scholar'].map((id) => modelSeat(id))];
const fiveModels = { game: 'theory', occupants, options: { firstArchitect: 0 } };
const sourcesOf = ({ seats }, kind: string) => seats.slice(1).map(({ sources }) => sources[kind]);

test('five models warm up as the table opens, write while the person writes, and vote', async () => {
  const fake = await startFake();
  const { screen } = startHost();
  await screen.sit(fiveModels);
  await fake.until(() => fake.loaded.size === 1);
  expect(fake.questions).toEqual([]);

  await screen.move();
  const writing = await screen.until((now) => sourcesOf(now, 'write').every(Boolean));
  expect(writing.prompt.kind).toBe('write');
  expect(fake.questions.length).toBeGreaterThanOrEqual(3);

  while ((await screen.until(({ prompt }) => prompt?.due)).prompt.kind !== 'continue') await screen.move();
  expect(sourcesOf(screen.latest(), 'vote')).toEqual(Array(5).fill('model'));
  expect(screen.notices()).toEqual([]);
  expect(JSON.stringify(fake.questions)).not.toMatch(/\bAnn\b|Plain Jane/);
});

test('the table shows loading and then thinking, and leaving it hangs up', async () => {
  const fake = await startFake();
  let finishLoading: (value?: unknown) => void;
  fake.loading = new Promise((resolve) => (finishLoading = resolve));
  fake.fault = FAULTS['a hang before the headers'];
  const { screen } = startHost();
  await screen.sit(fiveModels);
  await screen.move();
  await screen.until(({ seats }) => seats[1].activity === 'loading');
  finishLoading();
  await screen.until(({ seats }) => seats[1].activity === 'thinking');
  await fake.until(() => fake.questions.length === 1);
  await screen.must('table.leave');
  await fake.until(() => fake.open === 0);
  expect(screen.notices()).toEqual([]);
});

test('a model may think for as long as a person does, and then gets only a moment', async () => {
  const fake = await startFake({ grace: 0 });
  fake.fault = FAULTS['a hang after the headers'];
  const { screen } = startHost();
  await screen.sit(fiveModels);
  await screen.move();
  await screen.until(({ seats }) => seats[1].activity === 'thinking');
  await fake.until(() => fake.questions.length === 1);
  await screen.move();
  const reading = await screen.until((now) => sourcesOf(now, 'write').every(Boolean));
  expect([sourcesOf(reading, 'write'), screen.notices()]).toEqual([Array(5).fill('builtin'), []]);
});

test('leaving a table abandons its warm-up', async () => {
  const fake = await startFake();
  fake.loading = new Promise(() => {});
  const { screen } = startHost();
  await screen.sit(fiveModels);
  await fake.until(() => fake.requests.some(({ path }) => path === '/api/chat'));
  await screen.must('table.leave');
  await fake.until(() => fake.open === 0);
  expect(fake.loaded.size).toBe(0);
});

test('a whole square is finished with no server, and one notice', async () => {
  await (await startFake()).stop();
  const { screen } = startHost();
  await screen.sit({ game: 'scorpion', occupants: [person(), modelSeat('gossip')] });
  const { seats } = await screen.finish();
  expect(seats[1].sources.place).toBe('builtin');
  expect(screen.notices()).toHaveLength(1);
});

test('a table without models never calls Ollama', async () => {
  const fake = await startFake();
  const { screen } = startHost();
  const id = await screen.sit({ game: 'scorpion', occupants: [person(), bot('wire')] });
  for (let card = 0; card < 3; card++) await screen.move();
  await screen.must('table.advise', {
    id,
    viewer: 0,
    question: { topic: 'rate', headlines: [['Gopher', 'Scam']] },
  });
  expect(fake.requests).toEqual([]);
});
