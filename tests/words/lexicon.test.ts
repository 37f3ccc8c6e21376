import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { resourcePath } from '@main/resources';
import { isClean } from '@main/vetting/filter';
import { decodeGraph, encodeGraph } from '@main/words/format';
import { isHeardOf } from '@main/vetting/heard';
import { lexicon } from '@main/words/lexicon';
import { linesOf, parseRow } from '@main/words/rows';
import { turnAt } from '@main/words/style';
import { MAX_ENTRY_LENGTH } from '@shared/games/theory/limits';
import { range } from '@shared/lists';
import { isTactless } from '@main/words/tact';
import { readWritten } from '../../scripts/lexicon/written';
import { readList } from '@main/games/theory/read-list';

const graph = lexicon();
const word = (text: string) => graph.find(text)!;
const sayable = range(graph.sayable).map((each) => graph.label(each));

it.each([
  ['A CARPET', 'carpet'],
  ['Traffic-jams', 'traffic jam'],
  ['color', 'colour'],
  ['Pinata', 'piñata'],
  ['knives', 'knife'],
])('files %s under %s', (text, label) => {
  expect(graph.find(text)).toBeDefined();
  expect(graph.find(text)).toBe(word(label));
});

it('finds every word by its key, and nothing for a stranger', () => {
  expect(range(graph.size).filter((each) => graph.withKey(graph.key(each)) !== each)).toEqual([]);
  for (const text of ['Zorblax', '', '東京']) expect(graph.find(text)).toBeUndefined();
});

it('holds every link in both directions', () => {
  for (const from of range(300).map((step) => step * 97))
    for (const { to, strength, kind } of graph.links(from))
      expect(graph.link(to, from)).toMatchObject({ strength, kind });
});

it('weighs the obvious above the possible, and knows links by sound', () => {
  expect(graph.link(word('cat'), word('dog'))!.strength).toBeGreaterThan(
    graph.link(word('cat'), word('whisker'))!.strength,
  );
  expect(graph.link(word('cat'), word('invoice'))).toBeUndefined();
  expect(graph.link(word('flour'), word('flower'))!.bySound).toBe(true);
  expect(graph.similarity(word('violin'), word('cello'))).toBeGreaterThan(
    graph.similarity(word('violin'), word('mud')) + 0.4,
  );
});

it('tells a turn of meaning from a straight line', () => {
  expect(turnAt(word('parking'), word('space'), word('asteroid'))).toBe(1);
  expect(turnAt(word('asteroid'), word('rock'), word('Elvis'))).toBe(1);
  expect(turnAt(word('astronaut'), word('space'), word('rocket'))).toBe(0);
});

it('lets bots say only clean, tactful words that the rules read as one entry', () => {
  expect(sayable.filter((label) => !isClean(label) || isTactless(label))).toEqual([]);
  expect(
    sayable.filter((label) => label.length > MAX_ENTRY_LENGTH || readList(label).join('\n') !== label),
  ).toEqual([]);
});

it('has heard of names that it does not hold', () => {
  expect(['maureen', 'priya', 'medoc'].map(isHeardOf)).toEqual([true, true, true]);
  expect(['glornak', 'asdfgh'].map(isHeardOf)).toEqual([false, false]);
});

it('is compiled from at least 4,000 written cues, and from their current text', () => {
  const rows = readWritten().filter(({ topic }) => topic !== 'puns' && topic !== 'senses');
  expect(new Set(rows.map(({ cue }) => graph.find(cue))).size).toBeGreaterThanOrEqual(4000);
  const missing = rows.filter(({ cue, responses }) => {
    const [from, to] = [cue, responses[0]].map((text) => graph.find(text));
    return from === undefined || to === undefined || !graph.link(from, to);
  });
  // A few are left out as unclean, or merge with their own plural.
  expect(missing.length / rows.length).toBeLessThan(0.01);
});

it('reads written rows, and names the line that it cannot', () => {
  const parseRows = (text, file) => linesOf(text, file).map(parseRow);
  expect(parseRows('# note\n\n2001: A Space Odyssey: HAL, 20,000 Leagues\n', 'pop-screen.txt')).toEqual([
    { cue: '2001: A Space Odyssey', responses: ['HAL', '20,000 Leagues'] },
  ]);
  expect(() => parseRows('cat: dog\ncat dog', 'x.txt')).toThrow('x.txt, line 2');
});

it('writes the graph as it reads it, and refuses a damaged one', () => {
  const bytes = readFileSync(resourcePath('lexicon', 'graph.bin'));
  expect(encodeGraph(decodeGraph(bytes)).equals(bytes)).toBe(true);
  for (const length of [0, 7, bytes.length - 1])
    expect(() => decodeGraph(bytes.subarray(0, length))).toThrow('damaged');
});
