import type { Page } from '@playwright/test';
import { playStep } from '../../../scripts/players/theory';
import { bot, nextDuty, person, playOnce } from './app';

export const SOLO = {
  game: 'theory',
  occupants: [person('Ann'), bot('plain'), bot('punster'), bot('fan')],
  options: { firstArchitect: 1 },
  seed: 3,
};

export const radios = (page: Page) => page.locator('.theory').getByRole('radio');

/** Plays Crazy Theory, lifting any curtain, until this screen is asked for the named kind of move. */
export async function playUntil(
  page: Page,
  asked: string,
  play: (page: Page) => Promise<unknown> = playStep,
) {
  // A move can be due while the table is still showing a bot's list, and asks for nothing yet.
  const nextAsk = () => page.locator('.theory[data-asked]').getAttribute('data-asked');
  while ((await nextDuty(page)) === 'curtain' || (await nextAsk()) !== asked) await playOnce(page, play);
}
