import { expect, type Page } from '@playwright/test';

const IDEAS = ['Tinfoil hat', 'Radio', 'Static'];

export const button = (page: Page, name: string | RegExp) =>
  page.locator('.theory').getByRole('button', { name });
export const listField = (page: Page) => page.getByRole('textbox', { name: 'Your list, one entry a line' });
export const askedOf = (page: Page) => page.locator('.theory').getAttribute('data-asked');

/** The imposed words as this seat's editor offers them. */
export async function imposedWords(page: Page) {
  const words = (role: string) => page.locator(`.theory [data-role="${role}"] bdi`).allTextContents();
  await listField(page).waitFor();
  return {
    keywords: await words('keyword'),
    accomplices: await words('accomplice'),
    culprits: await words('culprit'),
  };
}

/** A valid list for this seat, unless a star binds it. */
export async function listThrough(page: Page, ideas = IDEAS) {
  const { keywords, accomplices, culprits } = await imposedWords(page);
  return [keywords[0], ...ideas, ...accomplices, culprits[0]];
}

async function chooseAndConfirm(page: Page, confirm: string | RegExp) {
  await page.locator('.theory').getByRole('radio').first().check();
  await button(page, confirm).click();
}

async function write(page: Page) {
  if (await button(page, 'Accuse').isVisible()) return chooseAndConfirm(page, 'Accuse');
  await listField(page).fill((await listThrough(page)).join('\n'));
  await button(page, 'Hand in').click();
}

async function read(page: Page) {
  const rest = button(page, 'Show the rest');
  await ((await rest.isVisible()) ? rest : button(page, /I have read it|I rest my case/)).click();
}

const MOVES: Record<string, (page: Page) => Promise<void>> = {
  arrange: (page) => button(page, 'Pin them up').click(),
  write,
  accuse: (page) => chooseAndConfirm(page, 'Accuse'),
  read,
  vote: (page) => chooseAndConfirm(page, /^Give it to/),
  continue: (page) => button(page, /Next round|On to the Powers/).click(),
  split: (page) => button(page, 'Seal my choice').click(),
  reveal: (page) => button(page, 'Reveal the Powers card').click(),
};

/** Makes the one move that this page's seat is asked for, by mouse, and waits for the table to take it. */
export async function playStep(page: Page) {
  await expect(page.locator('.theory')).toHaveAttribute('data-asked');
  const prompt = await page.locator('.theory').getAttribute('data-prompt');
  await MOVES[(await askedOf(page))!]!(page);
  await expect(page.locator('.theory')).not.toHaveAttribute('data-prompt', prompt!);
}
