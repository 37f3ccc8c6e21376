import { readFileSync } from 'node:fs';
import { WORD_ROLES, type WordRole } from '@shared/cards';
import { at } from '@shared/lists';
import { builtInDeck } from '../../decks/built-in';
import { resourcePath } from '../../resources';
import { KINDS, type Kind } from './tags';

/** What an answer is famous for. A word that plays on it makes a joke: `Chewbacca Shampooed`. */
export const TRAITS = [
  'scary',
  'grand',
  'sweet',
  'hairy',
  'cold',
  'slow',
  'tiny',
  'huge',
  'prickly',
  'puffy',
  'gross',
  'quiet',
  'clever',
  'gooey',
  'antique',
  'rich',
  'lifeless',
] as const;
export type Trait = (typeof TRAITS)[number];

/** What a headline word is about. Two in a line can make a story: `Lonely Dracula Dates Toaster`. */
export const THEMES = [
  'crime',
  'love',
  'food',
  'work',
  'temper',
  'shock',
  'aftermath',
  'comeuppance',
] as const;
export type Theme = (typeof THEMES)[number];

export interface WordNotes {
  roles: WordRole[];
  /** The uses that its roles do not tell, whether it suits `beings` or `things`, and its theme. */
  habits: string[];
  /** The traits that are funny in whoever it happens to, and in whoever does it. */
  playsOn: Trait[];
  playsOnDoer: Trait[];
}

export interface AnswerNotes {
  kind: Kind;
  plural: boolean;
  /** Easy to picture, and a little funny already. */
  vivid: boolean;
  traits: Trait[];
}

const COLUMN_KINDS: readonly Kind[] = ['person', 'place', 'creature', 'object', 'work', 'idea'];

function readRows(folder: string, file: string): string[][] {
  const lines = readFileSync(resourcePath(folder, file), 'utf8').trim().split('\n');
  return lines.map((line) => line.trim().split('\t'));
}

function readWords(): Map<string, WordNotes> {
  const rows = readRows('decks', 'headline.tsv').map(([text = '', roles = '', habits = '', jokes = '']) => {
    const notes = {
      roles: WORD_ROLES.filter((role) => roles.split(' ').includes(role)),
      habits: habits.split(' '),
      playsOn: TRAITS.filter((trait) => jokes.split(' ').includes(trait)),
      playsOnDoer: TRAITS.filter((trait) => jokes.split(' ').includes(`by:${trait}`)),
    };
    return [text, notes] as const;
  });
  return new Map(rows);
}

/** Each row of `traits.tsv` is a trait, a kind that the column does not tell, `plural` or `vivid`, and then its answers. */
function readAnswers(): Map<string, AnswerNotes> {
  const lists = new Map(readRows('headlines', 'traits.tsv').map(([name, ...rest]) => [name, new Set(rest)]));
  const rows = builtInDeck('trivia').flatMap(({ answers }) =>
    answers.map((answer, column) => {
      const is = (name: string): boolean => lists.get(name)?.has(answer) ?? false;
      const kind = KINDS.find(is) ?? at(COLUMN_KINDS, column);
      return [answer, { kind, plural: is('plural'), vivid: is('vivid'), traits: TRAITS.filter(is) }] as const;
    }),
  );
  return new Map(rows);
}

let words: Map<string, WordNotes> | undefined;
let answers: Map<string, AnswerNotes> | undefined;

/** What is known about a built-in card beyond its text. It is all model-written. */
export const wordNotes = (text: string): WordNotes | undefined => (words ??= readWords()).get(text);
export const answerNotes = (text: string): AnswerNotes | undefined => (answers ??= readAnswers()).get(text);

export const isBuiltIn = (text: string): boolean => Boolean(wordNotes(text) ?? answerNotes(text));
