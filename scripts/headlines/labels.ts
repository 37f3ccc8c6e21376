import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readAnswer, readWord, splitMark, withoutItsArticle, type Term } from '@main/words/headlines/term';
import type { Mark } from '@shared/games/scorpion/constants';
import type { Headline } from '@shared/games/scorpion/contract';
import { signAfter, withoutArticle } from '@shared/games/scorpion/headlines';

export const LABELS = join(import.meta.dirname, 'labelled.tsv');

/** A line of a real square, model-labelled. */
export interface Labelled {
  /** The lines of one square share cards, so they are held out together. */
  square: string;
  reads: boolean;
  funny: boolean;
  terms: Term[];
  marks: (Mark | null)[];
}

/** A card as `labelled.tsv` has it: an answer starts with `*`, and an article that was left out is in brackets. */
export const cellsOf = ({ cards, marks, omitted }: Headline): string[] =>
  cards.map(({ kind, text }, index) => {
    const name = omitted[index] ? `(${text.split(' ')[0]}) ${withoutArticle(text)}` : text;
    return `${kind === 'trivia' ? '*' : ''}${name}${signAfter(text, marks[index])}`;
  });

function readCell(cell: string): { term: Term; mark: Mark | null } {
  const { text, mark } = splitMark(cell.replace(/^\*/, '').replace(/^\((\w+)\)/, '$1'));
  const term = cell.startsWith('*') ? readAnswer(text) : readWord(text);
  return { term: cell.startsWith('*(') ? withoutItsArticle(term) : term, mark };
}

/** A row is a square's name, a grade (0 does not read, 1 reads, 2 is funny too) and the cards. */
export function readLabels(): Labelled[] {
  const rows = readFileSync(LABELS, 'utf8').split('\n').filter(Boolean);
  return rows.map((row) => {
    const [square = '', grade, ...cells] = row.split('\t');
    const cards = cells.map(readCell);
    return {
      square,
      reads: grade !== '0',
      funny: grade === '2',
      terms: cards.map(({ term }) => term),
      marks: cards.slice(0, -1).map(({ mark }) => mark),
    };
  });
}
