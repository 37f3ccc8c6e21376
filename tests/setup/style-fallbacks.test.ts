import { expect, it } from 'vitest';
import { withoutMixes } from '../../scripts/style-fallbacks';

it.each([
  ['color-mix(in srgb, var(--a) 14%, var(--b))', 'var(--b)'],
  ['color-mix(in srgb, rgb(1, 2, 3), transparent 30%)', 'rgb(1, 2, 3)'],
  ['0 0 1rem color-mix(in srgb, color-mix(in srgb, red, blue) 82%, #fff), 0 0 red', '0 0 1rem red, 0 0 red'],
  ['var(--a)', 'var(--a)'],
])('%s falls back on %s', (value, plain) => expect(withoutMixes(value)).toBe(plain));
