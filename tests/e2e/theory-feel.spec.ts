import type { Page } from '@playwright/test';
import {
  askedOf,
  button,
  imposedWords,
  listField,
  listThrough,
  playStep,
} from '../../scripts/players/theory';
import { bot, expect, person, test } from './support/app';
import { dragByFinger, tap } from './support/touch';
import { playUntil, radios } from './support/theory';

const SOLO = {
  game: 'theory',
  occupants: [person('Ann'), bot('plain'), bot('fan'), bot('paranoid')],
  options: { firstArchitect: 0 },
  seed: 3,
};
const LONG = Array.from({ length: 36 }, (_, index) => `Long thought ${index}`);

const BY_FINGER = {
  async arrange(page: Page) {
    await tap(radios(page).nth(1));
    await expect(radios(page).nth(1)).toBeChecked();
    await tap(button(page, 'Pin them up'));
  },
  async write(page: Page) {
    const { keywords, accomplices, culprits } = await imposedWords(page);
    const words = [keywords[1], ...accomplices, culprits[1]];
    for (const word of words) {
      await tap(button(page, `Add ${word}`));
      await expect(button(page, `Add ${word}, in place`)).toBeVisible();
      await expect(listField(page), 'the keyboard stays open').toBeFocused();
    }
    await expect(listField(page)).toHaveValue(`${words.join('\n')}\n`);
    await tap(button(page, 'Hand in'));
  },
  read: (page: Page) => tap(button(page, /pair$|I rest my case/)),
  async vote(page: Page) {
    await tap(radios(page).last());
    await tap(button(page, /^Give it to/));
  },
  continue: (page: Page) => tap(button(page, /Next round|On to the Powers/)),
  reveal: (page: Page) => tap(button(page, 'Reveal the Powers card')),
};
const byFinger = (page: Page) => playStep(page, undefined, BY_FINGER);

test('a whole game by finger', async ({ app }) => {
  const { page } = app;
  await app.resize(360, 740);
  await app.openTable(SOLO);
  await playUntil(page, 'split', byFinger);

  const slider = page.getByRole('slider');
  const held = Number(await slider.getAttribute('max'));
  expect(held).toBeGreaterThan(2);
  await dragByFinger(slider, page.getByRole('button', { name: 'All on the Reptilians' }));
  await expect.poll(async () => Number(await slider.inputValue())).toBeGreaterThan(held / 2);
  await tap(button(page, 'All on the Illuminati'));
  await tap(page.locator('.illuminati .tokens > *').first());
  await expect(slider).toHaveAttribute('aria-valuetext', `${held - 1} Illuminati, 1 Reptilians`);
  await tap(button(page, 'Seal my choice'));
  await expect(page.getByRole('region', { name: 'The final count' })).toBeVisible();
});

test('on a small phone, a list of 40 scrolls under the finger while the next step stays in view', async ({
  app,
}) => {
  const { page } = app;
  const expectInView = async (...parts) => {
    for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.98 });
  };
  await app.resize(360, 640);
  await app.openTable(SOLO);
  await playUntil(page, 'write');
  await listField(page).fill((await listThrough(page, LONG)).join('\n'));
  await expect(page.locator('.verdict')).toContainText('40 entries');
  // The second height is what a keyboard leaves.
  for (const height of [640, 340]) {
    await app.resize(360, height);
    await expectInView(listField(page), page.locator('.verdict'), button(page, 'Hand in'));
  }
  await app.resize(360, 640);
  await tap(button(page, 'Hand in'));

  await tap(button(page, 'Show the rest'));
  await expectInView(page.locator('.note').nth(39), button(page, 'I rest my case'));
  await tap(button(page, 'I rest my case'));

  const lists = page.getByRole('group', { name: 'The explanations' });
  await dragByFinger(lists, page.locator('.case'));
  await expect.poll(() => lists.evaluate((box) => box.scrollTop)).toBeGreaterThan(0);
  await expect(button(page, 'Choose a list'), 'a swipe is not a vote').toBeDisabled();
  await tap(radios(page).last());
  await expectInView(page.getByText('Who convinced you?'), button(page, /^Give it to/));
  await tap(button(page, /^Give it to/));
  await expectInView(button(page, 'Next round'));
  const votes = await page
    .locator('.list')
    .evaluateAll((all) => all.map((list) => list.querySelectorAll('.praise li').length));
  await expectInView(lists.getByRole('heading').nth(votes.indexOf(Math.max(...votes))));
});

/** Notes whatever takes time to move, whether a style or a script moves it. */
function watchMotion() {
  globalThis.moved = new Set();
  addEventListener('animationend', (event) => event.elapsedTime > 0 && moved.add(event.animationName));
  addEventListener('transitionrun', (event) => moved.add(event.propertyName));
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...args) {
    moved.add('flight');
    globalThis.landing ??= args[0].at(-1).translate;
    return animate.apply(this, args);
  };
}

test('notes drop and the pot flies, but under reduced motion nothing moves, down to the reveal', async ({
  app,
}) => {
  const { page } = app;
  const moved = () => page.evaluate(() => [...globalThis.moved]);
  // At any other pace the bots would linger, so they are hurried instead.
  const hurried = async (asked: string) => {
    const skip = () => page.keyboard.press('.').then(() => askedOf(page));
    for (;;) {
      await expect.poll(skip).not.toBeNull();
      if ((await askedOf(page)) === asked) return;
      await playStep(page);
    }
  };
  await app.settings({ pace: 'fast' });
  await page.evaluate(watchMotion);
  await app.openTable({ ...SOLO, options: { firstArchitect: 1 } });
  await hurried('vote');
  await expect.poll(moved).toContain('flight');
  await expect.poll(moved).toContain('th-drop');
  const missedBy = () => {
    const [x] = /[\d.]+/.exec(globalThis.landing);
    const { left, width } = document.querySelector('[data-purse]').getBoundingClientRect();
    return Math.abs(left + width / 2 - Number(x));
  };
  await expect.poll(() => page.evaluate(missedBy), 'the first token lands on a purse').toBeLessThan(20);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
    globalThis.moved.clear();
  });
  await hurried('reveal');
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await playStep(page);
  await expect(page.getByRole('heading', { name: /all along/ }), 'no timer holds it back').toBeVisible();
  expect(await moved()).toEqual([]);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('the caret stands still once typing stops, and blinks again with the next key', async ({ app }) => {
  const { page } = app;
  await page.clock.install();
  await app.openTable({ ...SOLO, options: { firstArchitect: 1 } });
  await expect(listField(page)).toBeFocused();
  await page.clock.pauseAt(Date.now() + 60_000);
  await expect(listField(page)).toHaveCSS('caret-animation', 'manual');
  await page.keyboard.type('a');
  await expect(listField(page)).toHaveCSS('caret-animation', 'auto');
});

test('a button stays down until the host has answered, and comes up on a refusal', async ({ app }) => {
  const { page } = app;
  await app.openTable(SOLO);
  await playStep(page);
  const handIn = button(page, 'Hand in');
  const isHeld = await handIn.evaluate(async (element: HTMLElement) => {
    element.click();
    await Promise.resolve();
    return element.classList.contains('held');
  });
  expect(isHeld).toBe(true);
  await expect(page.locator('.theory').getByRole('alert')).toBeVisible();
  await expect(handIn).not.toHaveClass(/held/);
});
