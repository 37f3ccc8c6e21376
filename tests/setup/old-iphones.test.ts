import postcss from 'postcss';
import { expect, it } from 'vitest';
import { tooNewIn } from '../../scripts/old-iphones';
import { styleFallbacks } from '../../scripts/style-fallbacks';

it.each([
  ['a.js', 'text.split(/(?<=-)/)', '16.4'],
  ['a.js', 'text.split(RegExp(`(?<!a)b`))', '16.4'],
  ['a.js', 'Object.groupBy(cards, suitOf)', '17.4'],
  ['a.css', '.a{place-content:safe center}', '17.6'],
])('finds in %s that %s needs iOS %s', (file, source, version) => {
  expect(tooNewIn(file, source)).toEqual([expect.stringContaining(`iOS ${version}`)]);
});

it.each([
  ['place-content: safe center', 'place-content: start center'],
  ['color: color-mix(in srgb, var(--ink) 70%, var(--bg))', 'color: var(--ink)'],
  ['color: color-mix(in srgb, red 12%, transparent)', 'color: transparent'],
])('keeps %s for newer browsers, and gives older ones %s', (newer, older) => {
  const { css } = postcss([styleFallbacks]).process(`.a { ${newer} }`);
  expect(css.split('@supports')).toEqual([expect.stringContaining(older), expect.stringContaining(newer)]);
  expect(tooNewIn('a.css', css)).toEqual([]);
});
