import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { bots } from '@main/bots/scorpion';
import { fill, fragmentsOf, readLines } from '@main/bots/scorpion/stories/lines';
import { verdictOn } from '@main/bots/scorpion/verdict';
import { createStoryteller, pitchFor } from '@main/bots/scorpion/stories/teller';
import { builtInDeck } from '@main/decks/built-in';
import { isClean } from '@main/vetting/filter';
import { answerNotes } from '@main/words/headlines/card-notes';
import { readCard, readWord } from '@main/words/headlines/term';
import { understand } from '@main/words/headlines/understand';
import { CHARACTER_IDS } from '@shared/games/scorpion/bots';
import { MAX_STORY_LENGTH } from '@shared/games/scorpion/constants';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { playSquare } from '../../../scripts/headlines/play';

const lines = readLines();
const read = (text: string) =>
  readCard(text).article || answerNotes(text) ? readCard(text) : readWord(text);
const tell = (cards: string[], seed = 1) =>
  createStoryteller()(pitchFor(understand(cards.map(read)), CHARACTER_IDS[seed % CHARACTER_IDS.length]))
    .story;

it.each([
  ['Godzilla|Bites|A hamster', 'godzilla bit the hamster'],
  ['A hamster|Upstages|Godzilla', 'the hamster upstaged godzilla'],
  ['The Vikings|Cancelled', 'the vikings were cancelled'],
  ['A hamster|Disguised As|Tarzan', 'the hamster was disguised as tarzan'],
  ['Tarzan|Cracks Down On|Nostalgia', 'tarzan cracked down on nostalgia'],
  ['Furious|Tarzan|Bites|A hamster', 'a furious tarzan bit the hamster'],
  ['Smuggle|Godzilla', ' smuggle godzilla'],
  ['Godzilla|Oversleeps', 'godzilla overslept'],
  ['Godzilla|Overslept', 'godzilla overslept'],
  ['Godzilla|Outgrows|A hamster', 'godzilla outgrew the hamster'],
  ['Godzilla|Stir-Fries|A hamster', 'godzilla stir-fried the hamster'],
  ['Godzilla|Eats Lunch', 'godzilla ate lunch'],
  ['Godzilla|Licks|A toaster|Regrets Nothing', 'godzilla licked the toaster and then regretted nothing'],
  ['Godzilla|Retires|A hamster|Delighted', 'the hamster was delighted'],
])('retells %s in every voice', (headline, retold) => {
  for (const seed of range(12)) expect(tell(headline.split('|'), seed).toLowerCase()).toContain(retold);
});

it('tells one headline in another way in each voice', () => {
  expect(new Set(range(6).map((voice) => tell(['Godzilla', 'Sues', 'A hamster'], voice))).size).toBe(6);
});

describe('a joke', () => {
  const jokes = [...lines].flatMap(([key, all]) => (/ plain$|^any blank$/.test(key) ? [] : all));
  // Two jokes may share a few words, so only one with plenty of its own can be told from a story.
  const telling = [...new Set(jokes)].filter((line) => fragmentsOf(line).join('').length > 25);
  const jokesIn = (story: string) =>
    telling.filter((line) => fragmentsOf(line).every((words) => story.includes(words)));
  const squares = range(4).map((seed) => playSquare(['default'], seed).view);

  it('does not come back within ten papers, even on the same cards', () => {
    const views = [...squares, ...range(9).map((seed) => playSquare(['random'], seed).view), squares[3]];
    const papers = views.map((view, index) => {
      const { articles } = verdictOn(view, views.slice(Math.max(0, index - 10), index).reverse());
      return articles.flatMap(({ story }) => jokesIn(story));
    });
    papers.forEach((paper, index) => {
      const before = papers.slice(Math.max(0, index - 10), index).flat();
      expect(paper.filter((joke) => before.includes(joke))).toEqual([]);
    });
    expect(papers[3].length).toBeGreaterThan(15);
  });

  it('that a bot told at an earlier table is not told again', () => {
    const [view] = squares;
    const asked = { ...view, asked: 'story', request: { headline: view.headlines[1].id } };
    const storyAfter = (recent) =>
      bots.decide('parish', { view: asked, draft: null, random: createRandom(1), budget: {}, recent }).story;
    const text = storyAfter([]);
    const earlier = { headlines: [{ ...squares[1].headlines[0], story: { by: 0, text } }] };
    expect(jokesIn(text)).not.toEqual([]);
    expect(jokesIn(storyAfter([earlier])).filter((joke) => jokesIn(text).includes(joke))).toEqual([]);
  });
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
    const names = [`verb ${lemma}`, `alone ${lemma}`, `noun ${key}`, `modifier ${key}`, `preposition ${key}`];
    return names.flatMap((name) => lines.get(name) ?? []).length >= 4;
  });
  expect(covered.length / builtInDeck('headline').length).toBeGreaterThan(0.9);
});

it('has every kind of opening in every voice', () => {
  for (const voice of CHARACTER_IDS) {
    for (const shape of ['plain', 'news', 'sequel', 'order', 'label', 'labels', 'garbled', 'last'])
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
