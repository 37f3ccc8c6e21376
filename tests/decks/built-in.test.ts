import { describe, expect, it } from 'vitest';
import { builtInDeck } from '@main/decks/built-in';
import { rhymesWith } from '@main/games/theory/stars';
import { isClean } from '@main/vetting/filter';
import { lexicon } from '@main/words/lexicon';
import { keyOf } from '@main/words/spelling';
import { MAX_ANSWERS, MAX_CARD_TEXT, MAX_KEYWORDS, STARS } from '@shared/cards';
import { readWritten } from '../../scripts/lexicon/written';

const faces = builtInDeck('accomplice').flatMap((card) => card.faces);
const keywords = builtInDeck('conspiracy').flatMap((card) => card.keywords);
const texts = {
  headline: builtInDeck('headline').map((card) => card.text),
  trivia: builtInDeck('trivia').map((card) => card.answers.join(' / ')),
  conspiracy: builtInDeck('conspiracy').map((card) => card.title),
  accomplice: faces.map((face) => face.text),
  culprit: builtInDeck('culprit').map((card) => card.text),
};
const theoryWords = [...new Set([...keywords, ...texts.accomplice, ...texts.culprit])];

describe.each([
  ['headline', 250],
  ['trivia', 250],
  ['conspiracy', 100],
  ['accomplice', 120],
  ['culprit', 100],
] as const)('the %s deck', (kind, fewest) => {
  it(`has at least ${fewest} cards`, () => expect(builtInDeck(kind).length).toBeGreaterThanOrEqual(fewest));

  it('repeats no card', () => {
    const keys = texts[kind].map(keyOf);
    expect(keys.filter((key, place) => keys.indexOf(key) < place)).toEqual([]);
  });
});

it('has only clean text that fits on a card', () => {
  const all = [
    ...Object.values(texts)
      .flat()
      .flatMap((text) => text.split(' / ')),
    ...keywords,
  ];
  expect(all.filter((text) => text === '' || text.length > MAX_CARD_TEXT || !isClean(text))).toEqual([]);
});

it('gives every card all of its parts', () => {
  expect(builtInDeck('headline').filter((card) => !card.roles?.length)).toEqual([]);
  expect(builtInDeck('trivia').filter((card) => new Set(card.answers).size !== MAX_ANSWERS)).toEqual([]);
  expect(
    builtInDeck('conspiracy').filter(
      (card) => card.keywords.length < 2 || card.keywords.length > MAX_KEYWORDS,
    ),
  ).toEqual([]);
  expect(builtInDeck('accomplice').filter((card) => card.faces.length !== 2)).toEqual([]);
});

it('uses every star, and deals true rhymes with each rhyme star', () => {
  expect(new Set(faces.flatMap((face) => face.star ?? []))).toEqual(new Set(STARS));
  for (const { text, rhymes = [] } of faces.filter((face) => face.star === 'rhyme')) {
    expect(rhymes.length, text).toBeGreaterThanOrEqual(5);
    expect(rhymes.filter((rhyme) => !rhymesWith(rhyme, text, [rhyme]))).toEqual([]);
  }
});

it('has fifteen written associations, compiled into the graph, for every Crazy Theory card word', () => {
  const graph = lexicon();
  const written = new Map();
  for (const { cue, responses } of readWritten())
    written.set(graph.find(cue), [...(written.get(graph.find(cue)) ?? []), ...responses]);

  const countFor = (text: string) => {
    const word = graph.find(text);
    if (word === undefined) return 0;
    const responses = new Set<number | undefined>(
      (written.get(word) ?? []).map((response) => graph.find(response)),
    );
    return [...responses].filter((other) => other !== undefined && graph.link(word, other)).length;
  };
  expect(theoryWords.filter((text) => countFor(text) < 15)).toEqual([]);
});
