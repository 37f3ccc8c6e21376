import { expect, test } from 'vitest';
import { findRude } from '@main/vetting/rude';

test.each([
  ['What the FUCK', 'fuck'],
  ['f u c k', 'fuck'],
  ['f.u.c.k off', 'fuck'],
  ['f*ck', 'f*ck'],
  ['fuuuuck', 'fuuuuck'],
  ['fu\u200bck', 'fuck'],
  ['ｓｈｉｔ', 'shit'],
  ['a load of sh1t', 'sh1t'],
  ['Sh!t', 'shit'],
  ['a$$', 'a$$'],
  ['Bullshitting', 'bullshitting'],
  ['Boobs123', 'boobs123'],
  ['BigDick', 'bigdick'],
  ['teapot\nglorp\nwanker', 'wanker'],
  ['glorp zzyx b1tch quux', 'b1tch'],
  ['crappy', 'crappy'],
  ['a lap-dancer', 'lap dancer'],
  ['\u{1f595}\u{1f3fd}', '\u{1f595}'],
])('finds the rude word in %j', (text, word) => expect(findRude(text)).toBe(word));

test.each(
  `Scunthorpe, Penistone, Clitheroe, Essex, Arsenal, Fukushima, Assyria, Uranus, Charles Dickens, Moby Dick, Dick Whittington,
  Hitchcock, Cummings, Fagin, Annalisa, Anusha, Randy, Titus, assassin, classic, cocktail, peacock, cocker spaniel, shiitake,
  bonkers, Yiddish, Shiite, artisanal, analysis, therapist, grapes, rapped, scrapbook, fondly, snigger, blue tit, pussy cat,
  cock-a-doodle-doo, the pen is mightier, bottom, poo, 455, A B C, 東京`.split(/,\s+/),
)('lets %j pass', (text) => expect(findRude(text)).toBeUndefined());
