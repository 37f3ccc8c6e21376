import { z } from 'zod';
import type { Question } from '../model/question';

/** A small model wanders into nonsense above about 0.5, and repeats itself below. */
const HEAT = { first: 0.3, later: 0.6 };
/** The format cuts a text off at its limit, so one of that length is unfinished. */
export const LONGEST_ITEM = 40;
export const LONGEST_TITLE = 90;
const TOKENS_PER_ITEM = 14;

interface List {
  system: string;
  /** For the circus, and for skiing in Switzerland. */
  examples: [string[], string[]];
  length: number;
}

const EXAMPLE_SUBJECTS = ['the circus', 'skiing in Switzerland'] as const;

/** A small model cannot write a card, but it can list what belongs to a subject. The examples are model-written. */
export const LISTS = {
  things: {
    system: 'List things that are typical of the subject.',
    examples: [
      ['a trapeze', 'candyfloss', 'a red nose', 'a unicycle'],
      ['a chairlift', 'fondue', 'goggles', 'a cuckoo clock'],
    ],
    length: 14,
  },
  people: {
    // Shown one name among the examples, a small model makes up a dozen. Asked for animals too, it lists scenery.
    system: 'Who would you meet? List kinds of people.',
    examples: [
      ['clowns', 'the ringmaster', 'lion tamers', 'acrobats', 'jugglers'],
      ['ski instructors', 'yodellers', 'snowboarders', 'Swiss bankers', 'mountain rescuers'],
    ],
    length: 9,
  },
  places: {
    system: 'List places that are typical of the subject.',
    examples: [
      ['the big top', 'the ticket booth', 'a caravan', 'the ring'],
      ['the Matterhorn', 'a chalet', 'Zermatt', 'the nursery slope'],
    ],
    length: 6,
  },
  actions: {
    system: 'List what someone typically does in the subject.',
    examples: [
      ['juggles', 'walks the tightrope', 'tames', 'somersaults over'],
      ['skis into', 'yodels at', 'falls off the chairlift', 'melts cheese'],
    ],
    length: 8,
  },
  states: {
    system: 'List adjectives for how someone in the subject ends up.',
    examples: [
      ['acrobatic', 'face-painted', 'dizzy', 'fire-breathing'],
      ['frostbitten', 'snowed in', 'bruised', 'Alpine'],
    ],
    length: 6,
  },
} satisfies Record<string, List>;
export type ListName = keyof typeof LISTS;

const listOf = (length: number): Pick<Question<string[]>, 'format' | 'schema' | 'maxTokens'> => ({
  format: {
    type: 'array',
    items: { type: 'string', minLength: 3, maxLength: LONGEST_ITEM },
    minItems: length,
    maxItems: length,
  },
  schema: z.array(z.string()).transform((items) => items.slice(0, length)),
  maxTokens: TOKENS_PER_ITEM * length,
});

/** The subject is a player's text, so it is only ever a value in the data. */
export function listQuestion(
  name: ListName,
  subject: string,
  round: number,
  seed: number,
): Question<string[]> {
  const { system, examples, length } = LISTS[name];
  return {
    system,
    examples: examples.map((answer, place) => [{ subject: EXAMPLE_SUBJECTS[place] }, answer]),
    data: { subject },
    field: name,
    ...listOf(length),
    temperature: round === 0 ? HEAT.first : HEAT.later,
    seed,
  };
}

export const VERDICTS = ['Yes', 'No'] as const;

export const fitQuestion = (subject: string, item: string): Question<(typeof VERDICTS)[number]> => ({
  system: 'Is the item typical of the subject?',
  examples: [
    [{ subject: 'the circus', item: 'a trapeze' }, 'Yes'],
    [{ subject: 'the circus', item: 'a stapler' }, 'No'],
    [{ subject: 'Switzerland', item: 'a table' }, 'No'],
    [{ subject: 'Switzerland', item: 'yodelling' }, 'Yes'],
  ],
  data: { subject, item },
  field: 'typical',
  format: { type: 'string', enum: VERDICTS },
  schema: z.enum(VERDICTS),
  maxTokens: 20,
  temperature: 0,
  seed: 0,
  weighed: true,
});

export const EXAMPLE_TITLES: [about: string, twist: string, title: string][] = [
  ['pigeons', 'report', 'Pigeons report to someone every evening'],
  ['printer', 'hurry', 'The printer knows when you are in a hurry'],
  ['fondue', 'holes', 'Fondue was invented to hide the holes in cheese'],
];

/** With no twist to work in, a small model blames aliens for everything. */
export const TWISTS = ['spying', 'plotting', 'hiding', 'government', 'disguise', 'aliens'];

export const titleQuestion = (about: string, twist: string, seed: number): Question<string> => ({
  system: 'Invent a short, silly conspiracy theory.',
  examples: EXAMPLE_TITLES.map(([thing, word, title]) => [{ about: thing, twist: word }, title]),
  data: { about, twist },
  field: 'theory',
  format: { type: 'string', minLength: 15, maxLength: LONGEST_TITLE },
  schema: z.string(),
  maxTokens: 50,
  temperature: HEAT.first,
  seed,
});

export const linksQuestion = (subject: string, name: string): Question<string[]> => ({
  system: 'List everyday words that the name brings to mind.',
  examples: [[{ subject: EXAMPLE_SUBJECTS[1], name: 'Toblerone' }, ['chocolate', 'triangle', 'airport']]],
  data: { subject, name },
  field: 'associations',
  ...listOf(3),
  temperature: 0,
  seed: 0,
});
