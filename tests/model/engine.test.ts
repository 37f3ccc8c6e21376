import { expect, test, vi } from 'vitest';
import { withModels } from '@main/cli/engine/model';
import { operations as scorpion } from '@main/cli/engine/scorpion';
import { operations as theory } from '@main/cli/engine/theory';
import { checkList } from '@main/games/theory/check-list';
import { SettingsStore } from '@main/storage/settings';
import { TASK } from '../games/theory/booklet';
import { FAULTS } from '../support/fake-ollama';
import { temporaryHome } from '../support/host';
import { startFake } from './support';

const operations = withModels({ ...theory, ...scorpion });
const chain = {
  op: 'theory.chain',
  round: { ...TASK, accomplices: ['Fado', 'A carpet'] },
  bot: 'plain',
  seed: 1,
};
const judge = { op: 'scorpion.judge', cards: ['Gopher', 'Scam'] };
const withModel = { model: 'tiny', ms: 100_000 };

async function send(request): Promise<ReturnType<typeof JSON.parse>> {
  const result = await operations[request.op](request);
  return result.ok === true ? result.value : result.error;
}

test('without a model the replies are as ever', async () => {
  const fake = await startFake();
  for (const request of [chain, judge]) expect(await send(request)).not.toHaveProperty('source');
  expect(fake.requests).toEqual([]);
});

test('with a model they say where they came from', async () => {
  await startFake();
  const { words, source } = await send({ ...chain, ...withModel });
  expect([source, checkList(words.join('\n'), chain.round).valid]).toEqual(['repaired', true]);
  const judged = await send({ ...judge, ...withModel });
  expect(judged).toMatchObject({ source: 'model', modelSense: 1 });
  expect(judged.sense).toBeGreaterThan((await send(judge)).sense);
});

test.each(Object.keys(FAULTS))('after %s the reply is the built-in one, with the fault', async (name) => {
  const fake = await startFake();
  fake.fault = FAULTS[name];
  for (const request of [chain, judge]) {
    const reply = await send({ ...request, ...withModel, ...(name.includes('hang') && { ms: 300 }) });
    expect(reply).toMatchObject({
      ...(await send(request)),
      source: 'builtin',
      fault: { code: expect.any(String) },
    });
  }
  await fake.until(() => fake.open === 0);
});

test('the setting is used where there is no variable', async () => {
  const fake = await startFake();
  const home = temporaryHome();
  new SettingsStore(home, () => {}).change({ ollamaHost: fake.host });
  vi.stubEnv('SPARE_SEAT_HOME', home);
  vi.stubEnv('OLLAMA_HOST', '');
  expect((await send({ ...judge, ...withModel })).source).toBe('model');
});

test.each([{ model: '' }, { model: 7 }, { model: 'tiny', ms: -1 }, { model: 'tiny', cards: [] }])(
  '%j is refused before Ollama is asked',
  async (wrong) => {
    const fake = await startFake();
    expect((await send({ ...judge, ...wrong })).code).toBe('malformed');
    expect(fake.requests).toEqual([]);
  },
);
