import * as theory from '../../scripts/players/theory';
import { expect, expectAccessible } from './support/app';
import { invite, startGame, test } from './support/phones';

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function handIn(page, idea) {
  await theory.listField(page).fill((await theory.listThrough(page, [idea])).join('\n'));
  await theory.button(page, 'Hand in').tap();
}

test('a family’s party refuses rude words, hides what the host says, and keeps the screen awake', async ({
  app,
  phones,
}) => {
  const { page } = app;
  const isAwake = () =>
    app.electron.evaluate(({ powerSaveBlocker }) => [0, 1].some((id) => powerSaveBlocker.isStarted(id)));
  expect(await isAwake()).toBe(false);
  const url = await invite(page, 'Crazy Theory');
  expect(await isAwake()).toBe(true);
  await page.getByRole('switch', { name: 'Family setting' }).click();
  await expect.poll(async () => (await app.request('settings.get')).family).toBe(true);

  const { page: kid } = await phones.open(url);
  await kid.getByLabel('Your name').fill('Dickhead');
  await button(kid, 'Join').tap();
  await expect(kid.getByText('Would a nickname do?')).toBeVisible();
  await expect(kid.getByLabel('Your name')).toBeFocused();
  await kid.getByLabel('Your name').fill('Smelly Pete');
  await button(kid, 'Join').tap();
  await expect(page.getByText('Smelly Pete')).toBeVisible();

  await button(page, 'Hide the code').click();
  await expect(page.getByText('The room code is hidden.')).toBeVisible();
  await expect(page.getByRole('img', { name: /^QR code/ })).toHaveCount(0);

  const { plan } = await app.request('party.status');
  const bots = ['Rex', 'Tia'].map((name) => ({ kind: 'bot', bot: 'random', name }));
  const occupants = [...plan.occupants, ...bots];
  await app.request('party.plan', { ...plan, occupants, options: { firstArchitect: 2 } });
  await startGame(page, { fill: false });
  await expect(button(page, 'Party')).toBeVisible();

  await expect.poll(() => theory.askedOf(kid)).toBe('write');
  await handIn(kid, 'Bollocks');
  await expect(kid.getByText('let’s keep “bollocks” out of it')).toBeVisible();
  await handIn(kid, 'Granny’s knickers');
  await expect.poll(() => theory.askedOf(kid)).toBe('read');
  await theory.playStep(kid);
  await theory.playStep(kid);
  await expect.poll(() => theory.askedOf(kid)).toBe('vote');
  await expect(page.locator('body')).toContainText('knickers');

  await button(page, 'Hide a line or a name').click();
  await button(page, 'Hide “Granny’s knickers”').click();
  await expect(page.getByText('That line is hidden.')).toBeVisible();
  await button(page, 'Hide the name Smelly Pete').click();
  await expect(page.getByText('That guest is now called Guest 1.')).toBeVisible();
  await expectAccessible(page);
  for (const screen of [page, kid]) await expect(screen.locator('body')).not.toContainText(/knickers|Smelly/);
  await expect.poll(() => theory.askedOf(kid)).toBe('vote');

  await app.request('party.end');
  expect(await isAwake()).toBe(false);
});
