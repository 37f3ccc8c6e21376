import { describe, expect, it } from 'vitest';
import { bridge, repairChain, writeChain } from '@main/bots/theory/chain';
import { builtInDeck } from '@main/decks/built-in';
import { checkList } from '@main/games/theory/check-list';
import { lexicon } from '@main/words/lexicon';
import { isPivot, stock } from '@main/words/routines';
import { contentTokensOf } from '@main/words/spelling';
import { STARS } from '@shared/cards';
import { PERSONALITY_IDS } from '@shared/games/theory/bots';
import { range, sum } from '@shared/lists';
import { createRandom } from '@shared/random';
import { dealTask } from '../../../scripts/theory/deal';
import { TASK } from '../../games/theory/booklet';

const graph = lexicon();
const problemsOf = (words: string[], task) =>
  checkList(words.join('\n'), task).problems.map(({ code }) => `${code}: ${words}`);
const linksOf = (words: string[]) =>
  words.slice(1).map((word, place) => graph.link(graph.find(words[place]) ?? 0, graph.find(word) ?? 0));
const told = new Map(
  stock().routines.flatMap((routine) => {
    const path = [routine.card, ...routine.entries];
    const pairs = [
      ...routine.entries.map((entry, place) => [path[place], entry]),
      ...routine.doors.map((door) => [path.at(-1), door]),
    ].map((pair) => pair.map((text) => graph.find(text) ?? text));
    return pairs.flatMap(([a, b]) => [`${a}>${b}`, `${b}>${a}`]).map((step) => [step, routine]);
  }),
);
/** A link to a word inside a phrase: Toothpaste, Mint condition. */
const hinges = (plain: string, phrase: string) =>
  contentTokensOf(phrase).some((token) => linksOf([plain, token])[0]) || undefined;
const hubsOf = (entry: string) =>
  stock().routines.flatMap((routine) =>
    routine.entries[0] === entry && isPivot(routine) ? routine.doors[0] : [],
  );
/** Two pivots to one hub, which goes unsaid. */
const shareHub = (one: string, other: string) =>
  hubsOf(one).some((hub) => hubsOf(other).includes(hub)) || undefined;
/** For each step, the routine or else the link that it comes from. */
const groundsOf = (words: string[]) =>
  linksOf(words).map(
    (link, place) =>
      told.get(
        words
          .slice(place, place + 2)
          .map((text) => graph.find(text) ?? text)
          .join('>'),
      ) ??
      link ??
      hinges(words[place], words[place + 1]) ??
      hinges(words[place + 1], words[place]) ??
      shareHub(words[place], words[place + 1]),
  );
const faces = builtInDeck('accomplice').flatMap((card) => card.faces);
const ODD = [
  'Zorblax',
  "Aunt Mildred's 3rd husband",
  'Москва',
  '東京タワー',
  '🦂',
  '1. Up -> down',
  '???',
  'Cat',
  'Cats',
  'constructor',
  'x'.repeat(120),
];

describe.each(STARS)('under the %s star', (star) => {
  it('a chain for the decks is valid and follows real links or routines', () => {
    const random = createRandom(STARS.indexOf(star));
    const links = random
      .shuffled(PERSONALITY_IDS)
      .slice(0, 4)
      .flatMap((id, turn) => {
        const { text, rhymes } = random.pick(faces.filter((face) => face.star === star));
        const dealt = dealTask(random);
        const task = {
          ...dealt,
          accomplices: dealt.accomplices.with(turn % 2, text),
          binding: { star, accomplice: turn % 2, rhymes },
        };
        const words = writeChain(id, task, random);
        expect(problemsOf(words, task)).toEqual([]);
        return groundsOf(words);
      });
    expect(links.filter(Boolean).length / links.length).toBeGreaterThan(0.85);
  });

  it('a list for any words is valid, written or repaired', () => {
    const random = createRandom(STARS.indexOf(star));
    for (const id of ['random', 'random', random.pick(PERSONALITY_IDS)]) {
      const [keyword, other, culprit, odd] = range(4).map(() => random.pick(ODD));
      // The rules can hear a rhyme only in Latin letters.
      const starred = star === 'rhyme' ? random.pick(['Zorblax', 'Orange', 'Banana']) : odd;
      const task = {
        keywords: [keyword],
        accomplices: [other, starred],
        culprits: [culprit],
        binding: { star, accomplice: 1 },
      };
      expect(problemsOf(writeChain(id, task, random), task)).toEqual([]);
      expect(problemsOf(repairChain(id, [keyword, 'Teapot', starred, 'Moon'], task, random), task)).toEqual(
        [],
      );
    }
  });
});

describe('personalities', () => {
  const random = createRandom(1);
  const tasks = range(24).map(() => dealTask(random));
  const chains = Object.fromEntries(
    PERSONALITY_IDS.map((id) => [id, tasks.map((task) => writeChain(id, task, random))]),
  );
  const telling = (genre) => (words) => groundsOf(words).filter((ground) => ground?.genre === genre).length;

  it.each([
    ['punster', telling('pun'), 1.5],
    ['rambler', telling('wry'), 1.5],
    ['rambler', (words) => words.length, 1.1],
    ['fan', telling('pop'), 2],
    ['scholar', telling('scholar'), 2],
    ['paranoid', telling('paranoid'), 2],
  ])('%s stands out from all the others', (id, measure, margin) => {
    const total = (who) => sum(chains[who].map(measure));
    for (const other of PERSONALITY_IDS.filter((each) => each !== id))
      expect(total(id), other).toBeGreaterThan(margin * total(other));
  });

  it('never repeat a word of their own or skip a link', () => {
    for (const words of Object.values(chains).flat()) {
      expect(new Set(words).size, String(words)).toBe(words.length);
      expect(groundsOf(words), String(words)).not.toContain(undefined);
    }
  });

  it('plain keeps to the links of the graph', () => {
    for (const words of chains.plain) expect(linksOf(words), String(words)).not.toContain(undefined);
  });

  it('the others nearly always end on a punchline written for the culprit', () => {
    const lists = PERSONALITY_IDS.slice(1).flatMap((id) => chains[id]);
    const landed = lists.filter((words) =>
      stock()
        .about(words.at(-1))
        .some(({ entries }) => entries[0] === words.at(-2)),
    );
    expect(landed.length / lists.length).toBeGreaterThan(0.9);
  });
});

it('repeats itself for a seed, and varies with it', () => {
  const chains = range(8).map((seed) => writeChain('plain', TASK, createRandom(seed)).join());
  expect(writeChain('plain', TASK, createRandom(0)).join()).toBe(chains[0]);
  expect(new Set(chains).size).toBeGreaterThanOrEqual(6);
});

it('blames either culprit, even where one is next door to an accomplice', () => {
  const task = { ...TASK, accomplices: ['Burger', 'Fries'] };
  const blamed = range(40).filter(
    (seed) => writeChain('plain', task, createRandom(seed)).at(-1) === 'Big Pharma',
  );
  expect(blamed.length).toBeGreaterThan(11);
  expect(blamed.length).toBeLessThan(29);
});

describe('a repair', () => {
  const repair = (words: string[]) => repairChain('plain', words, TASK, createRandom(1));

  it('leaves a valid list alone', () => {
    const words = ['Car', 'Uncle Derek', 'Carpets', 'Snow White', 'Big Pharma'];
    expect(repair(words)).toEqual(words);
  });

  it.each([
    [['Car', 'Uncle Derek']],
    [['Uncle Derek', 'Snow White', 'Dwarf']],
    [['Car', 'Uncle Derek', 'Carpet', 'Fast food']],
    [['Big Pharma']],
  ])('keeps the entries of %j in order', (words) => {
    const repaired = repair(words);
    expect(problemsOf(repaired, TASK)).toEqual([]);
    expect([...new Set(repaired.filter((word) => words.includes(word)))]).toEqual(words);
  });

  it('drops stories and dirty words, and copes with a flood', () => {
    const repaired = repair([
      'Car',
      'Brothel',
      'and then '.repeat(9),
      ...range(400).map((index) => `Step ${index}`),
    ]);
    expect(problemsOf(repaired, TASK)).toEqual([]);
    expect(repaired.slice(0, 2)).toEqual(['Car', 'Step 0']);
  });
});

it('bridges two words by real links, around those already used', () => {
  const first = bridge('plain', 'Cheese', 'Volcano', createRandom(1));
  const second = bridge('plain', 'Cheese', 'Volcano', createRandom(1), first);
  expect(linksOf(['Cheese', ...second, 'Volcano'])).not.toContain(undefined);
  expect(second.filter((word) => first.includes(word))).toEqual([]);
});
