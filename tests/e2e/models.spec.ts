import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { anyValue } from '../audition/stand-ins';
import { FAULTS } from '../support/fake-ollama';
import { STRANGE_DECK } from '../support/strange-deck';
import { bot, expect, expectAccessible, person } from './support/app';
import { test } from './support/with-ollama';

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
  await expect(section.getByRole('list', { name: 'Sample chain' })).toContainText(
    /Ocean|Ship|Pirate|Garden|Flower|Honey/,
  );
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

test('an audition can be stopped, survives a reload, and its card shows wherever a model is chosen', async ({
  app,
  ollama,
}) => {
  const { page } = app;
  const section = page.getByRole('region', { name: 'Local models' });
  const start = section.getByRole('button', { name: 'Audition tiny:latest' });
  const occupants = [person(), bot('plain'), { ...bot('punster'), model: 'tiny:latest' }];
  await app.settings({ judgeModel: 'tiny:latest', lastSetups: { theory: { game: 'theory', occupants } } });
  ollama.answerAll = (_, format) => anyValue(format, () => 0);
  ollama.fault = FAULTS['a hang after the headers'];
  await page.getByRole('button', { name: 'Settings' }).click();
  // Both clicks land before the host has answered the first.
  await start.evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(section).toContainText(/0 of \d+ questions/);
  await expect(page.getByText('Another audition')).toHaveCount(0);
  await page.reload();
  await page.getByRole('button', { name: 'Settings' }).click();
  await section.getByRole('button', { name: 'Stop the audition' }).click();
  await expect(section.getByRole('listitem')).toContainText('No audition yet');

  ollama.fault = FAULTS['status 503'];
  await start.click();
  await expect(section.getByRole('alert')).toContainText('changed nothing');

  ollama.fault = null;
  await start.click();
  await expect(section).toContainText('It earned no job here');
  await expect(section.getByRole('list', { name: 'What it is not given' })).toBeVisible();
  await expect(section.getByLabel('Scorpion’s editor')).toHaveAccessibleDescription(/built-in editor judges/);

  // As `model check` would, behind the open window.
  const path = join(app.home, 'auditions.json');
  const stored = JSON.parse(readFileSync(path, 'utf8'));
  stored.data[0].card.trust.chains = 0.8;
  stored.data[0].card.jobs.chains = { verdict: 'given', answerMs: 2400 };
  writeFileSync(path, JSON.stringify(stored));
  await expect(section.getByRole('list', { name: 'What it will do here' })).toContainText(
    /Writing theories.*Trusted.*2\.4 s an answer/,
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await app.go('/setup/theory');
  await expect(page.getByText('It writes theories. The built-in bot votes.')).toBeVisible();
});

test('a seat gets a model, and the table shows what it does', async ({ app, ollama }) => {
  const { page } = app;
  const occupants = [person(), bot('plain'), bot('punster')];
  const decks = { builtIn: false, own: [(await app.request('decks.create', STRANGE_DECK)).id] };
  await app.settings({
    lastSetups: { theory: { game: 'theory', occupants, decks, options: { firstArchitect: 1, rounds: 3 } } },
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
  await expect(note).toHaveText(/Last move: (the model|model \+ bot)/);

  ollama.fault = FAULTS['status 503'];
  await app.openTable({
    game: 'theory',
    occupants: occupants.with(2, { ...bot('punster'), model: 'tiny' } as never),
    decks,
    options: { firstArchitect: 1, rounds: 3 },
  });
  await expect(note).toHaveText('Last move: the bot');
  await expect(page.getByText('The built-in bot stands in')).toHaveCount(1);
});
