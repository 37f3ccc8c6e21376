import { expect, expectAccessible } from './support/app';
import { test } from './support/with-ollama';

test('a typed remark becomes a note, a model widens it, and rewording drops the links', async ({ app }) => {
  const { page } = app;
  const { id } = await app.request('decks.create', { name: 'Ours' });
  const storedCard = async () => (await app.request('decks.open', { id })).deck.cards[0];
  await app.go(`/decks/${id}`);
  await page.getByRole('tab', { name: 'Culprits' }).click();
  const card = page.getByRole('group', { name: 'New card' });
  await card.getByRole('textbox').fill('Derek: my uncle, loves his caravan');
  await card.getByRole('button', { name: 'Keep “Derek”' }).click();
  await expect(card.getByRole('textbox')).toHaveValue('Derek');

  await card.getByRole('button', { name: 'Notes on New card' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('listitem')).toHaveText(['caravan', 'uncle']);
  await dialog.getByRole('button', { name: 'Widen with a model' }).click();
  await dialog.getByRole('button', { name: 'Remove “Tent”' }).click();
  await expect.poll(storedCard).toMatchObject({
    cells: ['Derek'],
    notes: [{ note: 'my uncle, loves his caravan', links: ['Campsite', 'Beach'] }],
  });
  await expectAccessible(page);

  await dialog.getByLabel('Note on “Derek”').fill('plays golf');
  await expect(dialog.getByRole('listitem')).toHaveText(['golf']);
  await page.keyboard.press('Enter');
  await expect(dialog).toBeHidden();
  await expect.poll(async () => (await storedCard()).notes).toEqual([{ note: 'plays golf' }]);
});
