import { failAt, writeAboutCamping } from '../deck-writer/support';
import { expect } from '../e2e/support/app';
import { test } from '../e2e/support/with-ollama';
import { snapEveryFormat } from './camera';

test('a model writes a deck', async ({ app, ollama }) => {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  await ollama.stop();
  await app.go('/decks');
  await page.getByRole('button', { name: 'Write with a model' }).click();
  await expect(dialog).toContainText('Ollama was not found');
  await snapEveryFormat(app, 'deck-writer-no-model');

  writeAboutCamping(await ollama.start());
  await dialog.getByLabel('What is the deck about?').fill('A camping trip in Scotland');
  await expect(dialog).toContainText('no audition');
  await snapEveryFormat(app, 'deck-writer-subject');

  const hanging = failAt(ollama, 'states');
  await dialog.getByRole('button', { name: 'Write the cards' }).click();
  await hanging;
  await dialog.getByRole('checkbox').nth(1).click();
  await snapEveryFormat(app, 'deck-writer-writing');
  await dialog.getByRole('button', { name: 'Review later' }).click();
  await snapEveryFormat(app, 'deck-writer-editor');
});
