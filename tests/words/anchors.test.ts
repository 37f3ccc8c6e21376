import { expect, it } from 'vitest';
import { anchorsOf } from '@main/words/anchors';
import { lexicon } from '@main/words/lexicon';

const keysFor = (text: string) => anchorsOf(text).map(({ word }) => lexicon().key(word));

it.each([
  ['its parts', "Uncle Derek's ice cream van", 'icecream'],
  ['an inflected part', 'Zork snorkelling kettles', 'kettle'],
  ['a word hidden in it', 'Dragonzorp', 'dragon'],
  ['its spelling', 'Elefant', 'elephant'],
  ['its sound', 'Fizzix', 'physics'],
  ['its sound in another alphabet', 'Банан', 'banana'],
  ['its script', '東京', 'japan'],
  ['its look', '🦂', 'emoji'],
  ['its digits', '90817', 'number'],
])('gets at an unknown text by %s', (_, text, key) => expect(keysFor(text)).toContain(key));

it.each(['Qxzjw', '???', '', 'the'])('always has something to say about "%s"', (text) => {
  expect(anchorsOf(text).filter(({ word }) => word < lexicon().sayable)).not.toEqual([]);
});
