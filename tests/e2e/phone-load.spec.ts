import { GAME_IDS } from '@shared/games/types';
import { sum } from '@shared/lists';
import { countBytes, FIRST_LOAD_BYTES } from '../../scripts/bench/party/first-load';
import { PHONE } from '../../scripts/launch-browser';
import { bot, expect } from './support/app';
import { test } from './support/phones';

test('a phone loads under 400 KB up to its first move, in every game', async ({ app, phones }) => {
  const { plan, port, code, address } = await app.request('party.invite', {});
  for (const game of GAME_IDS) {
    await app.request('party.plan', { ...plan, game, occupants: [bot('default', 'A'), bot('default', 'B')] });
    const page = await (await phones.browser.newContext(PHONE)).newPage();
    const counted = await countBytes(page);
    await page.goto(`http://${address}:${port}/#/${code}`);
    await page.getByLabel('Your name').fill(game);
    await page.getByRole('button', { name: 'Join' }).tap();
    await page.getByTestId('guest-lobby').waitFor();
    await counted();
    await app.request('party.start', {});
    await page.locator('[data-due=true] .table-area > *').first().waitFor();
    const bytes = sum((await counted()).map((file) => file.bytes));
    expect(bytes, game).toBeGreaterThan(100_000);
    expect(bytes, game).toBeLessThan(FIRST_LOAD_BYTES);
    await app.request('party.gather', {});
    await app.request('party.remove', { name: game });
  }
});
