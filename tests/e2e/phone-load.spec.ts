import { readdirSync, readFileSync } from 'node:fs';
import { GAME_IDS } from '@shared/games/types';
import { sum } from '@shared/lists';
import { countBytes, FIRST_LOAD_BYTES } from '../../scripts/bench/party/first-load';
import { PHONE } from '../../scripts/launch-browser';
import { bot, expect } from './support/app';
import { test } from './support/phones';

/** An `@supports` for color-mix, with up to two levels of rules in it. */
const GUARDED_MIX = /@supports (not )?\(color: ?color-mix\([^{]*\{([^{}]|\{([^{}]|\{[^{}]*\})*\})*\}/g;

const built = (extension: string) =>
  readdirSync('out/renderer/assets')
    .filter((name) => name.endsWith(extension))
    .map((name) => ({ name, text: readFileSync(`out/renderer/assets/${name}`, 'utf8') }));

const holding = (files: { name: string; text: string }[], pattern: RegExp) =>
  files.flatMap(({ name, text }) => (pattern.test(text) ? `${name}: ${pattern.exec(text)[0]}` : []));

test('the built pages hold nothing that iOS 16.0 lacks', () => {
  const [scripts, styles] = [built('.js'), built('.css')];
  expect(Math.min(scripts.length, styles.length)).toBeGreaterThan(10);
  const newScript =
    /\(\?<[=!]|\bstatic ?\{|(Object|Map)\.groupBy|Promise\.(withResolvers|try)\b|Array\.fromAsync|AbortSignal\.any|URL\.parse\(|(?<!typeof URL\.canParse.{0,20})URL\.canParse\(|\.(isSubsetOf|isDisjointFrom|symmetricDifference|toWellFormed)\(|\.(keys|values|entries)\(\)\.(map|filter|toArray|some|find)\(|color-mix\(/;
  expect(holding(scripts, newScript)).toEqual([]);

  const unguarded = styles.map(({ name, text }) => ({ name, text: text.replace(GUARDED_MIX, '') }));
  const newStyle = /color-mix\(|light-dark\(|\(from |[{;}]&|@media[^{]*[<>]/;
  expect(holding(unguarded, newStyle)).toEqual([]);
});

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
