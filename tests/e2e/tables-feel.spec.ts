import { playStep as playGenerals } from '../../scripts/players/generals';
import { playStep as playScorpion } from '../../scripts/players/scorpion';
import { bot, expect, nextDuty, person, playOnce, test } from './support/app';
import { dragByFinger, tap } from './support/touch';

/** Counts the voices that start and the cards that are sent travelling, and the board's glides apart from those. */
function spy() {
  globalThis.seen = { sounds: 0, flights: 0, glides: 0 };
  const count = (prototype, method, kindOf) => {
    const original = prototype[method];
    prototype[method] = function (...args) {
      globalThis.seen[kindOf(this)]++;
      return original.apply(this, args);
    };
  };
  count(AudioScheduledSourceNode.prototype, 'start', () => 'sounds');
  count(AudioBufferSourceNode.prototype, 'start', () => 'sounds');
  count(Element.prototype, 'animate', (element) => (element.matches('.board') ? 'glides' : 'flights'));
}

/** A turn by tapping and dragging. */
const TURNS = {
  async generals(page) {
    await playOnce(page, playGenerals);
    await tap(page.getByRole('button', { name: /^Take the/ }).first());
    await dragByFinger(
      page.getByRole('button', { name: /^Give the/ }).last(),
      page.locator('[data-side="1"]'),
    );
    await expect(page.locator('.generals')).toHaveAttribute('data-turns', '2');
  },
  async scorpion(page) {
    await nextDuty(page);
    await dragByFinger(page.locator('.answers [data-answer="0"]'), page.locator('.target').first());
    await expect(page.locator('[data-tile]')).toHaveCount(1);
    await tap(page.locator('.target').first());
    await tap(page.getByRole('button', { name: 'Place it' }));
    await expect(page.locator('[data-tile]').nth(2)).toBeVisible();
  },
};

test('by finger, cards sound and travel, unless muted and with reduced motion', async ({ app }) => {
  const { page } = app;
  await app.resize(360, 740);
  await page.evaluate(spy);

  for (const isLively of [true, false]) {
    await app.settings({ pace: 'fast', sound: isLively });
    await page.emulateMedia({ reducedMotion: isLively ? 'no-preference' : 'reduce' });
    for (const [game, playTurn] of Object.entries(TURNS)) {
      const options = game === 'generals' ? { starter: 0 } : {};
      await app.openTable({ game, occupants: [person(), bot('random')], options, seed: 3 });
      await page.evaluate(() => (globalThis.seen = { sounds: 0, flights: 0, glides: 0 }));
      await playTurn(page);
      const { sounds, flights, glides } = await page.evaluate(() => globalThis.seen);
      expect({ game, sounds: sounds > 0, flights: flights > 0 }).toEqual({
        game,
        sounds: isLively,
        flights: isLively,
      });
      expect(glides > 0).toBe(isLively && game === 'scorpion');
    }
  }
});

/** Notes where the first card is drawn at both ends of each glide, and skips the time between. */
function noteGlides() {
  globalThis.glides = [];
  const { animate } = Element.prototype;
  let first;
  Element.prototype.animate = function (...args) {
    const animation = animate.apply(this, args);
    first ??= document.querySelector('[data-tile]');
    const box = () => ['x', 'y', 'width', 'height'].map((key) => first?.getBoundingClientRect()[key]);
    const from = box();
    animation.finish();
    if (first && this.matches('.board')) globalThis.glides.push({ from, to: box() });
    return animation;
  };
}

test('the square glides on from where it was as it grows, with no jump', async ({ app }) => {
  const { page } = app;
  await app.settings({ pace: 'fast' });
  await page.evaluate(noteGlides);
  await app.openTable({ game: 'scorpion', occupants: [person()], seed: 3 });
  for (let cards = 0; cards < 12; cards++) await playOnce(page, playScorpion);

  const glides = await page.evaluate(() => globalThis.glides);
  expect(glides.some(({ from, to }) => Math.abs(from[3] - to[3]) > 5)).toBe(true);
  expect(glides.slice(1).map(({ from }) => from)).toEqual(
    glides.slice(0, -1).map(({ to }) => to.map((pixels) => expect.closeTo(pixels, 0))),
  );
});

/** The names that a speech bubble lies over. */
function coveredNames() {
  const bubble = document.querySelector('.remark').getBoundingClientRect();
  return [...document.querySelectorAll('.seat-badge .name')].flatMap((name) => {
    const { top, bottom, left, right } = name.getBoundingClientRect();
    const isClear =
      top >= bubble.bottom || bottom <= bubble.top || left >= bubble.right || right <= bubble.left;
    return isClear ? [] : name.textContent;
  });
}

test('a bot’s remark covers nobody’s name, and no browser translates the page', async ({ app }) => {
  const { page } = app;
  await app.resize(1024, 640);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.settings({ pace: 'slow', tableTalk: true });
  for (const [game, talker, seatCount, seats] of [
    ['generals', 'recruit', 4, [0, 1, 2, 3]],
    ['generals', 'recruit', 3, [1, 2]],
    ['theory', 'punster', 6, [1]],
  ] as const)
    for (const seat of seats) {
      const occupants = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']
        .slice(0, seatCount)
        .map((name) => person(name));
      const options = game === 'theory' ? { firstArchitect: 0 } : {};
      await app.openTable({ game, options, occupants: occupants.with(seat, bot(talker)), seed: 3 });
      await expect(page.locator('.remark')).toBeVisible();
      expect.soft(await page.evaluate(coveredNames), `${game}, seat ${seat} of ${seatCount}`).toEqual([]);
    }
  await expect(page.locator('html')).toHaveAttribute('translate', 'no');
});
