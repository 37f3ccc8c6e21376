import type { Page } from '@playwright/test';
import { button, imposedWords, listField, listThrough, playStep } from '../../scripts/players/theory';
import { bot, expect, expectAccessible, person, test } from './support/app';
import { playUntil } from './support/theory';

const TOGETHER = { game: 'theory', occupants: [person('Ann'), person('Ben'), bot('plain')], seed: 3 };

const sitDown = (page: Page, name: string) => page.getByRole('button', { name: `I’m ${name}` }).click();

test('people at one screen write behind the curtain', async ({ app }) => {
  const { page } = app;
  await app.openTable({ ...TOGETHER, options: { firstArchitect: 2 } });
  await expect(page.getByTestId('curtain')).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Share the pot.');
  await page.keyboard.press('Escape');
  await expect(page.getByTestId('curtain')).toBeVisible();

  await sitDown(page, 'Ann');
  const list = (await listThrough(page, ['Radio', 'Whisper'])).join('\n');
  await listField(page).fill(list);
  await page.getByRole('button', { name: 'Hide my secrets' }).click();
  await sitDown(page, 'Ben');
  await expect(listField(page)).toHaveValue('');
  await expect(page.locator('body')).not.toContainText('Whisper');
  await playStep(page);

  await sitDown(page, 'Ann');
  await expect(listField(page)).toHaveValue(list);
  await button(page, 'Hand in').click();
  await button(page, 'First pair').click();
  await expect(page.locator('.note')).toHaveCount(2);
  await expect(page.locator('body')).not.toContainText(/Whisper|Your tokens/);
  await button(page, 'Next pair').click();
  await expect(page.locator('.note').last()).toHaveText('Whisper');
});

test('a refusal that names a secret accomplice is hidden with the other secrets', async ({ app }) => {
  const { page } = app;
  await app.openTable({ ...TOGETHER, options: { firstArchitect: 0, secretAccomplices: true } });
  await page
    .getByRole('radio', { name: /and a secret one each/ })
    .first()
    .check();
  await button(page, 'Pin them up').click();
  await sitDown(page, 'Ann');
  const words = await listThrough(page);
  const secret = words.at(-2);
  await listField(page).fill(words.toSpliced(-2, 1).join('\n'));
  await button(page, 'Hand in').click();
  await expect(page.getByRole('alert')).toContainText(secret);
  await page.getByRole('button', { name: 'Hide my secrets' }).click();
  await expect(page.getByTestId('curtain')).toBeVisible();
  expect(await page.locator('body').textContent()).not.toContain(secret);
});

test('on paper a seat gives only its culprit, and may type its list in', async ({ app }) => {
  const { page } = app;
  await app.openTable({ ...TOGETHER, options: { firstArchitect: 2, paper: true } });
  for (const name of ['Ann', 'Ben']) {
    await sitDown(page, name);
    await expect(button(page, 'Accuse')).toBeDisabled();
    await playStep(page);
  }
  await button(page, 'I have read it').click();
  await expect(page.getByText(/^Ann accuses .*!$/)).toBeVisible();
  await button(page, 'I rest my case').click();

  await expect(page.getByText('Ben reads from paper')).toBeVisible();
  await button(page, 'Type it in').click();
  await expect(page.getByTestId('curtain')).toBeVisible();
  await expect(page.locator('.editor')).toHaveCount(0);
  await sitDown(page, 'Ben');
  await listField(page).fill('Carbon copy');
  await button(page, 'Back to paper').click();
  await expect(page.locator('body')).not.toContainText(/Carbon copy|Your tokens/);
  await button(page, 'Type it in').click();
  await sitDown(page, 'Ben');
  await expect(listField(page)).toHaveValue('Carbon copy');
  await listField(page).fill((await listThrough(page, ['Carbon copy'])).join('\n'));
  await button(page, 'Hand in').click();
  await expect(button(page, 'First pair')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/Carbon copy|Your tokens/);
  await playUntil(page, 'continue');

  const cards = page.locator('.list');
  await expect(cards.nth(0)).toContainText('Read aloud from paper');
  await expect(cards.nth(1)).toContainText('Carbon copy');
});

test('the cruel options: a star, a secret accomplice and the countdown', async ({ app }) => {
  const { page } = app;
  const occupants = [person('Ann'), bot('plain'), bot('fan')];
  const deal = (options: object, seed = 3) => app.openTable({ game: 'theory', occupants, options, seed });

  const starred = page.locator('.face', { hasText: '★' }).first();
  for (let seed = 1; !(await starred.isVisible()); seed++) {
    await deal({ firstArchitect: 0, stars: true }, seed);
    await button(page, 'Pin them up').waitFor();
  }
  const rule = await starred.locator('small').evaluate((small) => small.lastChild.textContent.trim());
  await starred.getByRole('radio').check();
  await button(page, 'Pin them up').click();
  await expect(page.locator('.editor .star')).toHaveText(`★ ${rule}`);

  await deal({ firstArchitect: 0, secretAccomplices: true });
  await page
    .getByRole('radio', { name: /and a secret one each/ })
    .first()
    .check();
  await button(page, 'Pin them up').click();

  const { accomplices } = await imposedWords(page);
  await expect(page.locator('.case .card').nth(1)).toHaveText(`Secret accomplice${accomplices[1]}`);
  await playStep(page);
  await button(page, 'First pair').waitFor();
  await expect(page.locator('.case .card').nth(1)).not.toContainText(accomplices[1]);
  await button(page, 'Show the rest').click();
  await expect(page.locator('.note', { hasText: 'Secret accomplice' })).toContainText(accomplices[1]);

  await deal({ firstArchitect: 1, countdown: true, minimumSeconds: 0 });
  await expect(page.getByRole('timer', { name: /seconds left/ })).toBeVisible();
  await playStep(page);
  await expect(page.getByRole('timer')).toHaveCount(0);
});

test('six lists, one of 40 entries, and their awards fit 1024×640', async ({ app }) => {
  const { page } = app;
  await app.resize(1024, 640);
  const bots = ['plain', 'punster', 'fan', 'paranoid', 'default'].map((id) => bot(id));
  await app.openTable({
    ...TOGETHER,
    occupants: [person('Wilhelmina Featherstone'), ...bots],
    options: { firstArchitect: 1 },
  });
  const ideas = Array.from({ length: 36 }, (_, index) => `Long thought ${index}`);
  await listField(page).fill((await listThrough(page, ideas)).join('\n'));
  await button(page, 'Hand in').click();
  await expect(listField(page)).toBeHidden();
  await playUntil(page, 'continue');

  await expect(page.locator('.praise li')).toHaveCount(6);
  await expect(page.locator('.step-mark')).toHaveCount(39);
  const hidden = (box) => box.firstElementChild.offsetHeight - box.clientHeight;
  expect(await page.locator('.lists').evaluate(hidden)).toBeLessThanOrEqual(0);
});

test('the tutorial follows the list as it is written, on a phone-sized screen', async ({ app }) => {
  const { page } = app;
  await app.resize(360, 740);
  await app.openTable({
    ...TOGETHER,
    occupants: [person(), bot('plain'), bot('fan')],
    options: { firstArchitect: 0 },
    tutorial: true,
  });
  const tip = page.getByTestId('tutorial-tip');
  await expect(tip).toContainText('Prove a conspiracy');
  await playStep(page);
  const [keyword, ...rest] = await listThrough(page);
  await button(page, `Add ${keyword}`).click();
  await expect(tip).toContainText('What comes to mind?');
  await page.keyboard.insertText(rest.join('\n'));
  await expect(tip).toContainText('Hand it in');

  const field = await listField(page).boundingBox();
  expect(field.y + field.height, 'the list stays above a keyboard').toBeLessThan(440);
  await expectAccessible(page);
});
