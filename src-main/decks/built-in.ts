import { readFileSync } from 'node:fs';
import { STARS, WORD_ROLES, type AccompliceFace, type CardKind, type Stock } from '@shared/cards';
import { resourcePath } from '../resources';

export function readRows(file: string): string[][] {
  const lines = readFileSync(resourcePath('decks', `${file}.tsv`), 'utf8').split('\n');
  return lines.filter((line) => line.trim() !== '').map((line) => line.trim().split('\t'));
}

function readAccomplices(): Stock['accomplice'] {
  const rhymesByFace = new Map(readRows('rhymes').map(([face, ...rhymes]) => [face, rhymes]));
  const readFace = (cell: string): AccompliceFace => {
    const [text = '', mark] = cell.split(' *');
    const star = STARS.find((known) => known === mark);
    if (star === 'rhyme') return { text, star, rhymes: rhymesByFace.get(text) ?? [] };
    return star ? { text, star } : { text };
  };
  return readRows('accomplice').map((cells) => ({ faces: cells.map(readFace) }));
}

const readers: { [Kind in CardKind]: () => Stock[Kind] } = {
  headline: () =>
    readRows('headline').map(([text = '', tags = '']) => ({
      text,
      roles: WORD_ROLES.filter((role) => tags.split(' ').includes(role)),
    })),
  trivia: () => readRows('trivia').map((answers) => ({ answers })),
  conspiracy: () => readRows('conspiracy').map(([title = '', ...keywords]) => ({ title, keywords })),
  accomplice: readAccomplices,
  culprit: () => readRows('culprit').map(([text = '']) => ({ text })),
};

const loaded: Partial<Stock> = {};

export function builtInDeck<Kind extends CardKind>(kind: Kind): Stock[Kind] {
  return (loaded[kind] ??= readers[kind]());
}
