import { expect, type Page } from '@playwright/test';
import type { Ask } from '@shared/games/theory/contract';
import { click, type Pace } from './pace';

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

type Move = (page: Page, pace?: Pace) => Promise<void>;

const press =
  (name: string | RegExp): Move =>
  (page, pace) =>
    click(button(page, name), pace);

const chooseAnd =
  (confirm: string | RegExp): Move =>
  async (page, pace) => {
    await click(page.locator('.theory').getByRole('radio').first(), pace);
    await click(button(page, confirm), pace);
  };

const accuse = chooseAnd('Accuse');

const write: Move = async (page, pace) => {
  if (await button(page, 'Accuse').isVisible()) return accuse(page, pace);
  await listField(page).fill((await listThrough(page)).join('\n'));
  await click(button(page, 'Hand in'), pace);
};

const MOVES: Record<Ask, Move> = {
  arrange: press('Pin them up'),
  write,
  accuse,
  read: press(/Show the rest|I have read it|I rest my case/),
  vote: chooseAnd(/^Give it to/),
  continue: press(/Next round|On to the Powers|Play on/),
  split: press('Seal my choice'),
  reveal: press('Reveal the Powers card'),
};

/** Makes the one move that this page's seat is asked for, by mouse unless given other `moves`, and waits for the table to take it. */
export async function playStep(page: Page, pace?: Pace, moves = MOVES): Promise<void> {
  const table = page.locator('.theory');
  await expect(table).toHaveAttribute('data-asked');
  const prompt = (await table.getAttribute('data-prompt')) ?? '';
  await moves[(await askedOf(page)) as Ask](page, pace);
  await expect(table).not.toHaveAttribute('data-prompt', prompt);
}
