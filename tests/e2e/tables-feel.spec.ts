import { playStep as playGenerals } from '../../scripts/players/generals';
import { bot, expect, nextDuty, person, playOnce, test } from './support/app';
import { dragByFinger, tap } from './support/touch';

/** Counts the voices that start and the cards that are sent travelling. */
function spy() {
  globalThis.seen = { sounds: 0, flights: 0 };
  const count = (prototype, method, what) => {
    const original = prototype[method];
    prototype[method] = function (...args) {
      globalThis.seen[what]++;
      return original.apply(this, args);
    };
  };
  count(AudioScheduledSourceNode.prototype, 'start', 'sounds');
  count(AudioBufferSourceNode.prototype, 'start', 'sounds');
  count(Element.prototype, 'animate', 'flights');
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
      await page.evaluate(() => (globalThis.seen = { sounds: 0, flights: 0 }));
      await playTurn(page);
      const { sounds, flights } = await page.evaluate(() => globalThis.seen);
      expect({ game, sounds: sounds > 0, flights: flights > 0 }).toEqual({
        game,
        sounds: isLively,
        flights: isLively,
      });
    }
  }
});
