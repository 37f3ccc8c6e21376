import type { Page } from '@playwright/test';
import {
  askedOf,
  button,
  imposedWords,
  listField,
  listThrough,
  playStep,
} from '../../scripts/players/theory';
import { expect, person } from './support/app';
import { invite, startGame, test } from './support/phones';
import { playUntil, radios, SOLO } from './support/theory';

/** Types a word as Android's keyboards do, and leaves it unfinished. */
async function compose(page: Page, text: string) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.imeSetComposition', {
    text,
    selectionStart: text.length,
    selectionEnd: text.length,
  });
}

/** Reloads once the host holds this much of the first seat's draft. */
async function reloadWith(app, id: string, draft: object) {
  await expect
    .poll(async () => (await app.request('table.watch', { id, viewer: 0 })).draft)
    .toMatchObject(draft);
  await app.page.reload();
}

test('every choice of a game survives a reload, down to a word that is still being composed', async ({
  app,
}) => {
  const { page } = app;
  const id = await app.openTable({ ...SOLO, options: { firstArchitect: 0 } });

  await radios(page).nth(1).check();
  await page.reload();
  await expect(radios(page).nth(1)).toBeChecked();
  await playStep(page);

  const { keywords, accomplices, culprits } = await imposedWords(page);
  await button(page, `Add ${keywords[0]}`).click();
  await compose(page, 'radio');
  await expect(page.locator('.note .words')).toHaveText([keywords[0], 'radio']);
  for (const word of accomplices) await button(page, `Add ${word}`).click();
  await compose(page, culprits[0]);
  const text = [keywords[0], 'radio', ...accomplices, culprits[0]].join('\n');
  await expect(listField(page)).toHaveValue(text);
  await reloadWith(app, id, { text });
  await expect(listField(page)).toHaveValue(text);

  await playUntil(page, 'vote');
  const reason = page.getByRole('textbox', { name: 'Say why' });
  await radios(page).last().check();
  await reason.fill('So very ');
  await compose(page, 'true');
  await reloadWith(app, id, { reason: 'So very true' });
  await expect(radios(page).last()).toBeChecked();
  await expect(reason).toHaveValue('So very true');
  await button(page, /^Give it to/).click();

  await playUntil(page, 'vote');
  await expect(button(page, 'Choose a list'), 'the next vote starts blank').toBeDisabled();

  await playUntil(page, 'split');
  await button(page, 'All on the Reptilians').click();
  await reloadWith(app, id, { illuminati: 0 });
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /^0 Illuminati/);
});

test('on paper, a chosen culprit and the choice to type instead survive a reload', async ({ app }) => {
  const { page } = app;
  const id = await app.openTable({ ...SOLO, options: { firstArchitect: 1, paper: true } });
  await radios(page).last().check();
  await reloadWith(app, id, { culprit: 1 });
  await expect(radios(page).last()).toBeChecked();
  await button(page, 'Type it instead').click();
  await page.reload();
  await listField(page).fill('Half a thought');
  await button(page, 'Use paper').click();
  await expect(radios(page).last()).toBeChecked();
  await button(page, 'Type it instead').click();
  await expect(listField(page)).toHaveValue('Half a thought');
});

test('a latecomer is not credited with the list and the vote of the bot whose seat she took', async ({
  app,
}) => {
  const { page } = app;
  const id = await app.openTable(SOLO);
  await playUntil(page, 'continue');
  const { name } = SOLO.occupants[2];
  await app.request('table.seat', { id, seat: 2, occupant: person('Zoe') });
  await expect(page.locator('[data-seat="2"] .name')).toHaveText('Zoe');

  await expect(page.locator('.list h3', { hasText: name })).toHaveCount(1);
  await expect(page.locator('ul.praise b', { hasText: name })).toHaveCount(1);
  await expect(page.locator('.board')).not.toContainText('Zoe');
  await button(page, 'The round’s board').click();
  await expect(page.getByRole('dialog')).toContainText(name);
  await expect(page.getByRole('dialog')).not.toContainText('Zoe');
});

test('on a small phone, a refusal covers nothing and goes when the list is mended', async ({ app }) => {
  const { page } = app;
  await app.resize(360, 640);
  await app.openTable(SOLO);
  const words = await listThrough(page);
  await listField(page).fill(words.slice(0, 2).join('\n'));
  await button(page, 'Hand in').click();
  const refusal = page.locator('.editor').getByRole('alert');
  await expect(refusal).toContainText(`Pass through “${words.at(-3)}”`);
  await expect(page.getByTestId('toasts')).toBeEmpty();
  // The second height is what a keyboard leaves.
  for (const height of [640, 330]) {
    await app.resize(360, height);
    for (const part of [refusal, listField(page), button(page, 'Hand in')])
      await expect(part).toBeInViewport({ ratio: 0.98 });
  }
  await app.resize(360, 640);
  for (const word of words.slice(-3)) await button(page, `Add ${word}`).click();
  await expect(page.locator('.verdict')).toContainText('It all adds up');
  await expect(refusal).toHaveCount(0);

  const ideas = Array.from({ length: 30 }, (_, index) => `Long thought ${index}`);
  await listField(page).fill((await listThrough(page, ideas)).join('\n'));
  await button(page, 'Hand in').click();
  await button(page, 'Show the rest').click();
  await expect(page.locator('.note')).toHaveCount(34);
  const sizes = await page
    .locator('.theory :is(.th-label, .th-stamp)')
    .evaluateAll((tags) => tags.map((tag) => parseFloat(getComputedStyle(tag).fontSize)));
  expect(Math.min(...sizes), 'the smallest tag, in pixels').toBeGreaterThanOrEqual(11);
});

test('one phone’s Next round leaves the round’s board open on another', async ({ app, phones }) => {
  const url = await invite(app.page, 'Crazy Theory');
  const [ann, bo] = [(await phones.join(url, 'Ann')).page, (await phones.join(url, 'Bo')).page];
  await startGame(app.page);
  await expect(async () => {
    for (const page of [ann, bo]) if (![null, 'continue'].includes(await askedOf(page))) await playStep(page);
    expect([await askedOf(ann), await askedOf(bo)]).toEqual(['continue', 'continue']);
  }).toPass({ intervals: [50] });

  await expect(bo.locator('.step-mark').first(), 'a guest’s list is reviewed too').toBeAttached();
  await button(bo, 'The round’s board').tap();
  await expect(bo.getByRole('dialog')).toContainText('Round 1 of');
  await playStep(ann);
  await expect(bo.locator('.rail')).toContainText('Round 2 of');
  await expect(bo.getByRole('dialog')).toContainText('Round 1 of');
  const download = bo.waitForEvent('download');
  await bo.getByRole('button', { name: 'Save as a picture' }).tap();
  expect((await download).suggestedFilename()).toBe('Crazy Theory round 1.png');
});
