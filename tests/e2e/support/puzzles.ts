import type { Page } from '@playwright/test';
import { BOARD, ORDERS } from '@shared/text/generals-table';
import { settled } from './app';
import { tap } from './touch';

const HANDS = {
  mouse: (button) => button.click(),
  finger: tap,
  async keys(button) {
    await settled(button.page());
    const key = await button.getAttribute('aria-keyshortcuts');
    await (key ? button.page().keyboard.press(key) : button.press('Enter'));
  },
};

/** Plays a given turn on a Generals board. */
export async function makeTurn(page: Page, { take, give, discards }, hand: keyof typeof HANDS = 'mouse') {
  const press = HANDS[hand];
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const choices = page.locator('.orders [data-choice]');
  if (take === 'paratrooper' || give === 'paratrooper') {
    await press(button(/^Your Paratrooper/));
    const own = ORDERS.ownSide;
    await press(choices.filter(take ? { hasText: own } : { hasNotText: own }));
  } else {
    await press(button(BOARD.takeCard(take)));
    await press(button(BOARD.giveCard(give)));
  }
  for (const card of discards) await press(choices.and(button(BOARD.discardCard(card))));
}
