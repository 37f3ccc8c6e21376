import { expect, test } from 'vitest';
import { isClean } from '@main/vetting/filter';

test.each([
  'Fucking',
  'sh1t',
  'Brothels',
  'pimping',
  'shagged',
  'gypsies',
  'Erotically',
  'a lap-dancer',
  'NÚDE',
  'sexier',
  'Sexually',
  'sexes',
  'sexting',
  'whoring',
  'masturbating',
  'raping',
  'trannies',
])('blocks %s', (text) => expect(isClean(text)).toBe(false));

test.each([
  'Cocktail',
  'Moby Dick',
  'spices',
  'Japan',
  'Raccoon',
  'The pen is mightier',
  'Grapes',
  'Classic',
  'Rapping',
  'Tardy',
  '東京',
  '',
])('allows %s', (text) => expect(isClean(text)).toBe(true));
