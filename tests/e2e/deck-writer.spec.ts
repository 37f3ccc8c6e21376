import { failAt, writeAboutCamping } from '../deck-writer/support';
import { expect, expectAccessible, settled } from './support/app';
import { test } from './support/with-ollama';

test('a model writes a deck, which outlasts a reload and a stop, and is weeded by keyboard', async ({
  app,
  ollama,
}) => {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const cards = dialog.getByRole('checkbox');
  const { models } = ollama;
  ollama.models = [];
  writeAboutCamping(ollama);
  await app.go('/decks');
  await page.getByRole('button', { name: 'Write with a model' }).click();
  await dialog.getByLabel('What is the deck about?').fill('camping in <b>Scotland</b>');
  await expect(dialog).toContainText('has no model yet');
  await expect(dialog.getByRole('button', { name: 'Write the cards' })).toBeDisabled();
  await app.resize(1024, 640);
  await dialog.getByRole('button', { name: 'Open Settings' }).click();
  await expect(page.getByRole('button', { name: 'Download SmolLM2' })).toBeInViewport();
  await page.getByRole('dialog', { name: 'Settings' }).getByRole('button', { name: 'Close' }).click();
  ollama.models = models;
  await expect(dialog).toContainText('has had no audition');
  await expectAccessible(page);

  const hanging = failAt(ollama, 'theory');
  await dialog.getByRole('button', { name: 'Write the cards' }).click();
  await hanging;
  await expect(cards).toHaveCount(4);
  await expect(dialog.getByRole('heading', { level: 2 })).toContainText('<b>Scotland</b>');
  await page.reload();
  await expect(dialog).toContainText('has written 4 of 25 cards');
  await dialog.getByRole('button', { name: 'Stop' }).click();
  await expect(dialog).toContainText('Stopped after 4 cards');

  await cards.first().focus();
  await settled(page);
  for (const key of ['Delete', 'ArrowRight', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(dialog).toContainText('2 cards in the deck, 2 thrown out');
  await expectAccessible(page);
  await cards.first().click();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByTestId('deck-status')).toHaveText('Saved');
  const [deck] = await app.request('decks.list');
  expect(deck).toMatchObject({
    name: 'Camping in <b>Scotland</b>',
    counts: { headline: 1, trivia: 1, conspiracy: 0, accomplice: 0, culprit: 1 },
  });
  const stored = (await app.request('decks.open', deck)).deck.cards;
  expect(stored.find(({ kind }) => kind === 'headline').roles).toContain('verbs');

  Object.defineProperty(ollama, 'fault', { value: null });
  let load;
  ollama.loaded.clear();
  ollama.loading = new Promise((resolve) => (load = resolve));
  await page.getByRole('button', { name: 'Write with a model' }).click();
  await dialog.getByRole('button', { name: 'Write the cards' }).click();
  await dialog.getByRole('button', { name: 'Review later' }).click();
  load();
  await page.getByRole('button', { name: 'Review the model’s cards' }).click();
  await expect(dialog).toContainText('ran out of ideas');
  await expect(dialog.getByRole('checkbox', { name: /A kilt/ })).toBeChecked();
});
