import { FakeOllama, FAULTS } from '../support/fake-ollama';
import { bot, expect, expectAccessible, person, test as base } from './support/app';

const test = base.extend<{ ollama: FakeOllama }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  ollama: async ({}, use) => {
    const ollama = await new FakeOllama().start();
    await use(ollama);
    await ollama.stop();
  },
  appEnv: ({ ollama }, use) => use({ OLLAMA_HOST: ollama.host }),
});

test('Settings finds Ollama, pulls a model, tries it and seats it at the desk', async ({ app, ollama }) => {
  const { page } = app;
  const section = page.getByRole('region', { name: 'Local models' });
  ollama.models = [{ name: 'helpful:latest', remote_host: 'https://cloud.example' }];
  await ollama.stop();
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(section).toContainText('ollama.com/download');

  await ollama.start();
  await expect(section).toContainText('no chat model yet');
  await expect(section).not.toContainText('helpful');
  async function download() {
    ollama.pulling = null;
    await section.getByRole('button', { name: 'Download SmolLM2' }).click();
    await ollama.until(() => ollama.pulling);
    ollama.report({ status: 'pulling', digest: 'a', completed: 4e8, total: 18e8 });
    await expect(section).toContainText('400 MB of 1.8 GB');
  }
  await download();
  await expectAccessible(page);
  await section.getByRole('button', { name: 'Cancel' }).click();
  await ollama.until(() => ollama.pulling.destroyed);

  // A reload loses the reply that would have told of this failure.
  await download();
  await page.reload();
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(section).toContainText('400 MB of 1.8 GB');
  ollama.pulling.destroy();
  await expect(section.getByRole('alert')).toContainText('Start it again');

  await download();
  ollama.models.push({ name: 'smollm2:1.7b', size: 18e8 });
  ollama.report({ status: 'success' });
  await section.getByRole('button', { name: 'Try it: smollm2:1.7b' }).click();
  await expect(section.getByRole('list', { name: 'Sample chain' })).toContainText(/Ocean|Ship|Pirate/);
  await expect(section).toContainText(/\d\.\d s/);
  await section.getByLabel('Scorpion’s editor').selectOption('smollm2:1.7b');
  await expect.poll(() => app.request('settings.get')).toMatchObject({ judgeModel: 'smollm2:1.7b' });
  await expectAccessible(page);

  await section.getByLabel('Address').fill('not an address');
  await page.reload();
  await page.getByRole('button', { name: 'Settings' }).click();
  await expect(section.getByLabel('Address')).toHaveValue('not an address');
  await section.getByRole('button', { name: 'Use this address' }).click();
  await expect(section).toContainText('not an address that can be used');
  await expect(section.getByLabel('Scorpion’s editor')).toContainText('smollm2:1.7b (not available)');
  await section.getByRole('button', { name: 'Use this computer' }).click();
  await expect(section).toContainText('Ollama is running');
});

test('a seat gets a model, and the table shows what it does', async ({ app, ollama }) => {
  const { page } = app;
  const occupants = [person(), bot('plain'), bot('punster')];
  await app.settings({
    lastSetups: { theory: { game: 'theory', occupants, options: { firstArchitect: 1 } } },
  });
  const picker = page.getByLabel('Pun Gent is played by');

  const { models } = ollama;
  ollama.models = [];
  await app.go('/setup/theory');
  await ollama.until(() => ollama.requests.length > 0);
  await expect(page.getByRole('button', { name: /^Start/ })).toBeVisible();
  await expect(picker).toBeHidden();
  ollama.models = models;
  await picker.selectOption('tiny:latest');
  await expectAccessible(page);

  let finishLoading: (value?: unknown) => void;
  ollama.loading = new Promise((resolve) => (finishLoading = resolve));
  await page.getByRole('button', { name: /^Start/ }).click();
  const note = page.getByTestId('model-note').first();
  await expect(note).toHaveText('Model loading…');
  finishLoading();
  await expect(note).toContainText('From the model');

  ollama.fault = FAULTS['status 503'];
  await app.openTable({
    game: 'theory',
    occupants: occupants.with(2, { ...bot('punster'), model: 'tiny' } as never),
    options: { firstArchitect: 1 },
  });
  await expect(note).toHaveText('From the built-in bot');
  await expect(page.getByText('The built-in bot stands in')).toHaveCount(1);
});
