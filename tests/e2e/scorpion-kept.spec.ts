import type { Page } from '@playwright/test';
import { bot, expect, expectAccessible, person, test, type App } from './support/app';
import { finishByBots } from './support/bot-games';

const STORY = 'It was always the goat.';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const galley = (page: Page) => page.getByRole('region', { name: 'Headlines' });
const proof = (page: Page) => page.getByRole('region', { name: 'Proof' });
const place = (page: Page, key: string) => page.locator(`[data-place="${key}"]`);
const story = (page: Page) => page.getByLabel('Your story');
const openNewest = (page: Page) => galley(page).locator('h3 button').first().click();

/** A table whose first player has laid a word, and to its right an answer that begins with an article. */
async function begin(app: App, occupants: object[]) {
  const { page } = app;
  const id = await app.openTable({ game: 'scorpion', occupants, options: {}, seed: 1 });
  await place(page, '0,0').click();
  await page
    .locator('.answers button', { hasText: /\d (An?|The) / })
    .first()
    .click();
  await place(page, '0,1').click();
  await expect(page.locator('[data-tile]')).toHaveCount(2);
  return id;
}

test('on a shared screen, nothing typed or chosen is lost to a reload or a longer headline', async ({
  app,
}) => {
  const { page } = app;
  await begin(app, [person('Ada'), person('Ben')]);

  // Ben has picked an answer when Ada comes to write.
  await page.locator('.answers button').nth(1).click();
  await openNewest(page);
  await button(page, 'Write as Ada').click();
  await story(page).fill('It was always the ');
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send('Input.imeSetComposition', { text: 'goat', selectionStart: 4, selectionEnd: 4 });
  await page.reload();
  await expect(story(page)).toHaveValue('It was always the goat');
  await button(page, /^Leave out/).click();
  await expect(button(page, /^Leave out/)).toHaveAttribute('aria-pressed', 'true');
  await expect(story(page)).toHaveValue('It was always the goat');
  await expectAccessible(page);
  await button(page, 'File the story').click();
  await expect(galley(page).locator('h3')).not.toContainText(/ (An?|The) /);
  await expect(page.locator('.answers button').nth(1)).toHaveAttribute('aria-pressed', 'true');

  await page.reload();
  await openNewest(page);
  await button(page, 'Write as Ada').click();
  await expect(story(page)).toHaveValue('It was always the goat');
  await story(page).fill(STORY);
  await button(page, 'File the story').click();
  await expect(galley(page)).toContainText(STORY);

  await place(page, '0,-1').hover();
  await expect(proof(page)).toContainText('This changes the headline of Ada’s story');
  await place(page, '0,-1').click();
  await expect(galley(page).locator('.earlier')).toContainText(STORY);
  await button(page, 'Reuse…').click();
  await button(page, 'Write as Ada').click();
  await button(page, 'Use it again').click();
  await button(page, 'File the story').click();
  await expect(galley(page).locator('.story')).toHaveText(STORY);
});

test('a hint outlasts a reload and leaves marks alone, and an undone story is a draft again', async ({
  app,
}) => {
  const { page } = app;
  const id = await begin(app, [person('Ada')]);
  const view = async () => (await app.request('table.watch', { id, viewer: 0 })).view;
  await openNewest(page);
  for (const mark of ['no mark', 'colon', 'comma']) await button(page, new RegExp(`: ${mark}$`)).click();
  await story(page).fill(STORY);
  await button(page, 'File the story').click();
  await expect(galley(page)).toContainText(STORY);
  await button(page, 'Take back a move').click();
  await expect(galley(page)).not.toContainText(STORY);
  await openNewest(page);
  await expect(story(page)).toHaveValue(STORY);
  await button(page, 'Done').click();

  await button(page, 'Hint').click();
  await expect(proof(page)).toContainText('The editor suggests');
  const suggested = await proof(page).innerText();
  await page.reload();
  await expect(proof(page)).toHaveText(suggested, { useInnerText: true });

  // Hints are followed until one lengthens the hyphenated headline.
  const hyphenated = async () => (await view()).headlines.find(({ id }) => /h0\.0-t0\./.test(id));
  for (let cards = 3; ; cards++) {
    await button(page, /^Place it/).click();
    await expect(page.locator('[data-tile]')).toHaveCount(cards);
    if ((await hyphenated()).cards.length > 2) break;
    await button(page, 'Hint').click();
  }
  const { cards, marks } = await hyphenated();
  expect(marks[cards.findIndex((card) => card.id === 'h0')]).toBe('hyphen');
});

test('the front page keeps its credits, its lead and its stories, and fits above a keyboard', async ({
  app,
}) => {
  const { page } = app;
  const id = await finishByBots(app, 'scorpion');
  await app.request('table.seat', { id, seat: 0, occupant: person('Ada') });
  await app.go(`/table/${id}`);
  const paper = page.getByTestId('front-page');
  const expectOneLead = () =>
    expect(async () =>
      expect(await paper.locator('.verdict').textContent()).toContain(
        (await paper.locator('.lead h3').textContent()).trim(),
      ),
    ).toPass();
  await expectOneLead();

  const { headlines } = (await app.request('table.watch', { id, viewer: 0 })).view;
  const lead = await paper.locator('.lead h3').getAttribute('data-headline');
  const own = headlines.find((headline) => headline.author === 0 && headline.id !== lead);
  await paper.locator(`[data-headline="${own.id}"] button`).click();
  await app.resize(360, 330);
  await story(page).pressSequentially(STORY);
  for (const part of [page.locator('.slugs'), story(page), button(page, 'File the story')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  await button(page, 'File the story').click();
  await app.resize(1280, 800);
  await expect(paper.locator('.lead .story')).toHaveText(STORY);
  await expectOneLead();

  await page.keyboard.press('Control+z');
  await expect(page).not.toHaveURL(new RegExp(id));
  await app.request('table.seat', { id, seat: 0, occupant: bot('wire', 'Latecomer') });
  await app.go(`/table/${id}`);
  await expect(page.getByRole('group', { name: 'Players' })).toContainText('Latecomer');
  await expect(paper.locator('.lead .story')).toHaveText(STORY);
  await expect(paper.locator('.lead .byline')).toHaveText('By Ada');
  await expect(paper.locator('.folio')).toContainText(/Reported by Player, .*, Ada/);
  await expect(paper).not.toContainText('Latecomer');
});
