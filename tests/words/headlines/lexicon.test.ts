import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { resourcePath } from '@main/resources';
import { conjugate } from '@main/words/headlines/inflect';
import { decodeEntry, lookUp } from '@main/words/headlines/lexicon';
import { readAnswer, readCard } from '@main/words/headlines/term';

it('finds words all through the sorted file, and no others', () => {
  const lines = readFileSync(resourcePath('headlines', 'lexicon.tsv'), 'latin1').trimEnd().split('\n');
  for (const line of lines.filter((_, index) => index % 499 === 0 || index === lines.length - 1)) {
    expect(lookUp(line.split('\t')[0])).toEqual(decodeEntry(line));
  }
  for (const missing of ['', '0', 'gopherz', 'zzzzzzz', '猫']) expect(lookUp(missing)).toBeNull();
});

it.each([
  ['sue', 'sues', 'sued', 'suing'],
  ['slam', 'slams', 'slammed', 'slamming'],
  ['deny', 'denies', 'denied', 'denying'],
  ['visit', 'visits', 'visited', 'visiting'],
  ['panic', 'panics', 'panicked', 'panicking'],
  ['bite', 'bites', 'bit', 'biting'],
  ['oversleep', 'oversleeps', 'overslept', 'oversleeping'],
  ['babysit', 'babysits', 'babysat', 'babysitting'],
  ['undo', 'undoes', 'undid', 'undoing'],
  ['rewind', 'rewinds', 'rewound', 'rewinding'],
  ['understand', 'understands', 'understood', 'understanding'],
  ['behave', 'behaves', 'behaved', 'behaving'],
  ['relay', 'relays', 'relayed', 'relaying'],
  ['unplug', 'unplugs', 'unplugged', 'unplugging'],
  ['worship', 'worships', 'worshipped', 'worshipping'],
  ['gift-wrap', 'gift-wraps', 'gift-wrapped', 'gift-wrapping'],
  ['spoon-feed', 'spoon-feeds', 'spoon-fed', 'spoon-feeding'],
])('conjugates %s', (base, third, past, gerund) => {
  expect(conjugate(base)).toMatchObject({ third, past, gerund });
});

it.each([
  ['Cracks Down On', 'verbs', 'crack down on'],
  ['Apologises', 'verbs', 'apologise'],
  ['Tied To', 'past', 'tie to'],
  ['Blorped', 'past', expect.stringMatching(/^blorp/)],
])('reads the untagged card %s', (text, tag, lemma) => {
  expect(readCard(text).shares[tag]).toBeGreaterThan(0.5);
  expect(readCard(text).lemma).toEqual(lemma);
});

it.each([
  ['Eva Peron', { kind: 'person', article: false, plural: false }],
  ['Haiti', { kind: 'place' }],
  ['A heron', { kind: 'creature' }],
  ['Herons', { kind: 'creature', plural: true }],
  ['Napoleon', { kind: 'person' }],
  ['A walrus', { kind: 'creature', article: true }],
  ['The Montreal Canadiens', { article: true, plural: true }],
])('reads the untagged answer %s', (text, expected) => {
  expect(readAnswer(text)).toMatchObject(expected);
});
