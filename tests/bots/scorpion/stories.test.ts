import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fill, readLines } from '@main/bots/scorpion/stories/lines';
import { createStoryteller } from '@main/bots/scorpion/stories/teller';
import { builtInDeck } from '@main/decks/built-in';
import { isClean } from '@main/words/filter';
import { parse } from '@main/words/headlines/parse';
import { readCard } from '@main/words/headlines/term';
import { CHARACTER_IDS } from '@shared/games/scorpion/bots';
import { MAX_STORY_LENGTH } from '@shared/games/scorpion/constants';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';

const lines = readLines();
const tell = (cards: string[], seed = 1) =>
  createStoryteller(createRandom(seed))(
    parse(cards.map(readCard)),
    CHARACTER_IDS[seed % CHARACTER_IDS.length],
  );

it.each([
  ['Godzilla|Bites|A hamster', 'godzilla bit the hamster'],
  ['A hamster|Upstages|Godzilla', 'the hamster upstaged godzilla'],
  ['The Vikings|Cancelled', 'the vikings were cancelled'],
  ['A hamster|Disguised As|Tarzan', 'the hamster was disguised as tarzan'],
  ['Tarzan|Cracks Down On|Nostalgia', 'tarzan cracked down on nostalgia'],
  ['Furious|Tarzan|Bites|A hamster', 'a furious tarzan bit the hamster'],
  ['Smuggle|Godzilla', ' smuggle godzilla'],
])('retells %s in every voice', (headline, retold) => {
  for (const seed of range(12)) expect(tell(headline.split('|'), seed).toLowerCase()).toContain(retold);
});

it('tells one headline in many ways', () => {
  expect(
    new Set(range(30).map((seed) => tell(['Godzilla', 'Sues', 'A hamster'], seed))).size,
  ).toBeGreaterThan(25);
});

it('does not retell a headline that does not read', () => {
  for (const seed of range(12))
    expect(tell(['Missing', 'Gandalf', 'Over', 'Poseidon', 'Denies'], seed)).not.toMatch(
      /over Poseidon|denied somebody/,
    );
});

it('has four jokes for nearly every built-in headline card', () => {
  const covered = builtInDeck('headline').filter(({ text }) => {
    const { key, lemma } = readCard(text);
    return [`verb ${lemma}`, `noun ${key}`, `modifier ${key}`, `preposition ${key}`].some(
      (name) => lines.get(name)?.length >= 4,
    );
  });
  expect(covered.length / builtInDeck('headline').length).toBeGreaterThan(0.9);
});

it('has every kind of opening in every voice', () => {
  for (const voice of CHARACTER_IDS) {
    for (const shape of ['news', 'sequel', 'order', 'label', 'labels', 'garbled', 'last'])
      expect(lines.get(`${voice} ${shape}`).length).toBeGreaterThan(1);
  }
});

it('says nothing unclean, even about an unclean card', () => {
  expect([...new Set([...lines.values()].flat())].filter((line) => !isClean(line))).toEqual([]);
  expect(isClean(tell(['Godzilla', 'Bans', 'Porn']))).toBe(true);
});

it('fills blanks with agreement and capitals, and leaves the filling as it is', () => {
  const cast = { s: { text: 'the Vikings', plural: true }, o: { text: '{s} $&', plural: false } };
  expect(fill("{s now wants} {o}. {s's} {s bare}.", cast)).toBe(
    'The Vikings now want {s} $&. The Vikings’ Vikings.',
  );
  expect(fill('{s} tried, and has failed.', cast)).toBe('The Vikings tried, and have failed.');
});

it('has a story of legal length, with no blank left, for any cards', () => {
  const card = fc.oneof(
    fc.constantFrom(...builtInDeck('headline').map(({ text }) => text)),
    fc.constantFrom(...builtInDeck('trivia').flatMap(({ answers }) => answers)),
    fc.constantFrom('the', 'to', 'says', 'is', 'and', 'not', 'up', '猫', '?', 'very long '.repeat(12)),
  );
  const check = (cards: string[], seed: number) => {
    const story = tell(cards, seed);
    expect(story).not.toMatch(/[{}]|undefined|null/);
    expect(story.length > 20 && story.length <= MAX_STORY_LENGTH).toBe(true);
  };
  fc.assert(fc.property(fc.array(card, { minLength: 2, maxLength: 6 }), fc.nat(), check), {
    seed: 1,
    numRuns: 600,
  });
});
