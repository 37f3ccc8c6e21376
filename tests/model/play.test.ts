import { expect, test } from 'vitest';
import { usableProse } from '@main/bots/assisted/prose';
import { modelSeat, startFake, startPlayers } from './support';

test.each([
  ['The gopher won in court', 'The gopher won in court.'],
  ['The gopher won.\nThe gopher won. It was close.', 'The gopher won. It was close.'],
  ['Dr. Gopher won his case today. The judge then said that he woul', 'Dr. Gopher won his case today.'],
  ['The gopher went on and on and on and on and on and on and on and', undefined],
  ['The gopher is a sexy beast.', undefined],
  ['The gopher is <b>free</b> at last.', undefined],
  ['Gopher, gopher, gopher, gopher.', undefined],
])('the prose %j becomes %j', (written, shown) =>
  expect(usableProse(written, ['Gophers'], 60)?.text).toBe(shown),
);

test('no request holds anything known to upset Ollama', async () => {
  const fake = await startFake();
  const { play, rate } = startPlayers({ judgeModel: 'tiny', trust: { judge: 0.9, stories: 0.9 } });
  for (const turn of ['write', 'vote'] as const) await play(turn);
  for (const turn of ['place', 'story'] as const) await play(turn, modelSeat('wire'));
  await rate([['Gopher', 'Scam']]);
  expect(new Set(fake.questions.map(({ format }) => format.required[0])).size).toBeGreaterThanOrEqual(5);
  expect(JSON.stringify(fake.questions.map(({ format }) => format))).not.toMatch(
    /pattern|"enum":\[\]|"maxLength":\d{4}/,
  );
  expect(fake.questions.every(({ think }) => think === false)).toBe(true);
  const chats = fake.requests.filter(({ path }) => path === '/api/chat');
  expect(new Set(chats.map(({ body }) => body.options.num_ctx)).size).toBe(1);
});

test('a thinking model is asked through generate, which honours the schema', async () => {
  const fake = await startFake();
  fake.models = [{ name: 'tiny', capabilities: ['completion', 'thinking'] }];
  expect((await startPlayers().play('write')).source).toBe('repaired');
  expect(fake.requests.at(-1).path).toBe('/api/generate');
});
