import { z } from 'zod';
import { at } from '@shared/lists';
import { yesOrNo, type Question, type Verdict } from '../model/question';

/** A small model wanders into nonsense above about 0.5, and repeats itself below. */
const HEAT = { first: 0.3, later: 0.6 };
/** The format cuts a text off at its limit, so one of that length is unfinished. */
export const LONGEST_ITEM = 40;
export const LONGEST_SENTENCE = 90;
const TOKENS_PER_ITEM = 14;

/** A subject as a model is told it. With the meaning beside it, "a car boot sale" has no cars in it. */
export interface Topic {
  subject: string;
  meaning?: string;
}

const SKIING: Topic = { subject: 'skiing in Switzerland', meaning: 'a winter sports holiday in the Alps' };
const DENTIST: Topic = { subject: 'the dentist', meaning: 'a visit to have your teeth checked' };
const BEES: Topic = { subject: 'bees', meaning: 'insects that make honey' };

/** One way to ask for a list. */
interface Angle {
  system: string;
  examples: [Topic, string[]][];
  length: number;
}

/**
 * A small model cannot write a card, but it can list what belongs to a subject. It falls into a rut after about
 * eight items, so more come from another angle, not a longer list. The examples are model-written.
 */
export const LISTS = {
  things: [
    {
      system: 'List the things most closely associated with the subject, as in a picture dictionary.',
      examples: [
        [SKIING, ['a chairlift', 'fondue', 'goggles', 'a cuckoo clock']],
        [DENTIST, ['a drill', 'floss', 'a filling', 'braces']],
      ],
      length: 9,
    },
    {
      system: 'Make a vocabulary list of nouns for a lesson on the subject.',
      examples: [[SKIING, ['ski pass', 'avalanche', 'snowplough', 'Toblerone', 'slalom']]],
      length: 10,
    },
    {
      system: 'Name the first things that the subject brings to mind.',
      examples: [
        [BEES, ['a hive', 'honey', 'a sting', 'pollen']],
        [DENTIST, ['mouthwash', 'a toothbrush', 'false teeth']],
      ],
      length: 9,
    },
  ],
  people: [
    {
      system: 'Name the main characters in a picture book on the subject.',
      examples: [
        [SKIING, ['the ski instructor', 'the yodeller', 'the St Bernard']],
        [BEES, ['the queen bee', 'the beekeeper', 'the drone']],
      ],
      length: 6,
    },
    {
      // Shown one name among the examples, a small model makes up a dozen.
      system: 'Who would you meet? List kinds of people.',
      examples: [[SKIING, ['snowboarders', 'Swiss bankers', 'mountain rescuers', 'chalet maids']]],
      length: 7,
    },
  ],
  places: [
    {
      system: 'List places that are typical of the subject.',
      examples: [
        [DENTIST, ['the waiting room', 'the reception desk', 'the X-ray room']],
        [SKIING, ['the Matterhorn', 'a chalet', 'Zermatt', 'the nursery slope']],
      ],
      length: 6,
    },
  ],
  actions: [
    {
      system: 'Make a vocabulary list of verbs for a lesson on the subject.',
      examples: [
        [SKIING, ['skis downhill', 'yodels at', 'melts cheese', 'falls off the chairlift', 'waxes skis']],
      ],
      length: 6,
    },
    {
      system: 'List what someone typically does in the subject.',
      examples: [
        [BEES, ['buzzes around', 'stings', 'collects nectar']],
        [DENTIST, ['opens wide', 'pulls a tooth', 'rinses']],
      ],
      length: 6,
    },
  ],
  states: [
    {
      system: 'List adjectives for how someone in the subject ends up.',
      examples: [
        [DENTIST, ['numb', 'toothless', 'minty']],
        [SKIING, ['frostbitten', 'snowed in', 'bruised', 'Alpine']],
      ],
      length: 6,
    },
  ],
} satisfies Record<string, Angle[]>;
export type ListName = keyof typeof LISTS;

/** After its first clause a model rambles, and every later question would carry that. */
const firstClause = (text: string): string =>
  (text.length < LONGEST_SENTENCE ? text : text.slice(0, LONGEST_SENTENCE).replace(/\S*$/, ''))
    .replace(/[,;(].*|\.$/s, '')
    .trim();

export const meaningQuestion = (subject: string): Question<string> => ({
  system: 'Translate the subject, which may be British slang, into plain American English.',
  examples: [
    [{ subject: 'a pub crawl in Dublin' }, 'a night of bar hopping in Dublin, Ireland'],
    [{ subject: 'a fancy dress do' }, 'a costume party'],
    [{ subject: 'bees' }, 'bees, the insects that make honey'],
  ],
  data: { subject },
  field: 'meaning',
  format: { type: 'string', minLength: 3, maxLength: LONGEST_SENTENCE },
  schema: z.string().transform(firstClause),
  maxTokens: 50,
  temperature: 0,
  seed: 0,
});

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
export function listQuestion(name: ListName, topic: Topic, round: number, seed: number): Question<string[]> {
  const angles: Angle[] = LISTS[name];
  const { system, examples, length } = at(angles, round % angles.length);
  return {
    system,
    examples,
    data: topic,
    field: name,
    ...listOf(length),
    temperature: round < angles.length ? HEAT.first : HEAT.later,
    seed,
  };
}

export const fitQuestion = (topic: Topic, word: string): Question<Verdict> =>
  yesOrNo({
    system: 'Would the word be in a picture book about the subject?',
    examples: [
      [{ ...DENTIST, word: 'floss' }, 'Yes'],
      [{ ...DENTIST, word: 'tractor' }, 'No'],
      [{ ...BEES, word: 'sofa' }, 'No'],
      [{ ...BEES, word: 'pollinates' }, 'Yes'],
    ],
    data: { ...topic, word },
    field: 'typical',
  });

export const EXAMPLE_TITLES: [about: string, twist: string, title: string][] = [
  ['pigeons', 'report', 'Pigeons report to someone every evening'],
  ['printer', 'hurry', 'The printer knows when you are in a hurry'],
  ['fondue', 'holes', 'Fondue was invented to hide the holes in cheese'],
];

/** With no twist to work in, a small model blames aliens for everything. */
export const TWISTS = ['spying', 'plotting', 'hiding', 'government', 'aliens'];

export const titleQuestion = (about: string, twist: string, seed: number): Question<string> => ({
  system: 'Invent a short, silly conspiracy theory.',
  examples: EXAMPLE_TITLES.map(([thing, word, title]) => [{ about: thing, twist: word }, title]),
  data: { about, twist },
  field: 'theory',
  format: { type: 'string', minLength: 15, maxLength: LONGEST_SENTENCE },
  schema: z.string(),
  maxTokens: 50,
  temperature: HEAT.first,
  seed,
});

export const linksQuestion = (subject: string, name: string): Question<string[]> => ({
  system: 'List everyday words that the name brings to mind.',
  examples: [[{ subject: SKIING.subject, name: 'Toblerone' }, ['chocolate', 'triangle', 'airport']]],
  data: { subject, name },
  field: 'associations',
  ...listOf(3),
  temperature: 0,
  seed: 0,
});
