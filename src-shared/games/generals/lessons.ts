// The positions of the lessons, which are model-written. Their words are in text/lessons.ts.
import { DECK, type Card } from './cards';
import type { Origin, Position, Turn } from './contract';
import type { LineStep } from './line';
import { rulesFor } from './sides';
import type { Tactic } from './tactics';
import { extendsTurn } from './turns';

/** In the order that they are taught. */
export const LESSON_IDS = [
  'denied-general',
  'fourth-soldier',
  'demotion',
  'two-fronts',
  'paratrooper-finish',
  'double-threat',
  'poisoned-camp',
  'waiting-move',
] as const satisfies Tactic[];
export type LessonId = (typeof LESSON_IDS)[number];

/** A lesson is finished with this many puzzles solved. */
export const LESSON_PUZZLES = 3;

export interface Lesson {
  position: Position;
  paratrooper: Card | null;
  /** What a turn must hold to be the tactic. Any one of these will do. */
  answers: Partial<Turn>[];
  /** The tactic, played out. */
  example: LineStep[];
  /** What a tempting turn leads to. */
  slip: LineStep[];
}

interface Table {
  yours: Card[];
  theirs: Card[];
  bootCamp: Card[];
  recruits: Card[];
  paratrooper?: Card;
}

/** You are to move, and their Paratrooper has been played, so nothing that matters is hidden. */
function table({ yours, theirs, bootCamp, recruits, paratrooper }: Table) {
  const laid = yours.length + theirs.length;
  const drops = paratrooper ? 1 : 2;
  const position: Position = {
    rules: rulesFor(2),
    armies: [yours, theirs],
    bootCamp,
    recruits,
    discard: [],
    deckSize: DECK.length - laid - bootCamp.length - recruits.length - (paratrooper ? 1 : 0),
    paratroopers: [paratrooper !== undefined, false],
    mover: 0,
    turnsPlayed: drops + Math.ceil((laid - drops) / 2),
  };
  return { position, paratrooper: paratrooper ?? null };
}

/** Draws are left out unless a later turn needs them. */
function turn(
  target: number,
  take: Origin,
  give: Origin,
  discards: Card[] = [],
  drawn: Card[] = [],
): LineStep {
  return { turn: { take, give, target, discards }, paratrooper: null, drawn, supposed: drawn };
}
const yours = turn.bind(null, 1);
const theirs = turn.bind(null, 0);
const landing = (paratrooper: Card): LineStep => ({
  turn: { take: 'paratrooper', give: null, target: null, discards: [] },
  paratrooper,
  drawn: [],
  supposed: [],
});

export const LESSONS: Record<LessonId, Lesson> = {
  'denied-general': {
    ...table({
      yours: ['QC', '8C', '4S', '3H', '5H', '2S'],
      theirs: ['KS', '7S', 'JH', '6H', '9D', '5D'],
      bootCamp: ['10C', 'QD', '2C', '3S', '4H'],
      recruits: ['6C', 'AS'],
    }),
    answers: [{ take: 'QD' }],
    slip: [yours('10C', '2C'), theirs('QD', 'AS')],
    example: [yours('QD', '2C')],
  },
  'fourth-soldier': {
    ...table({
      yours: ['KS', '8S', 'QH', '9H', '4H', 'JC', '6C'],
      theirs: ['KH', '10H', '5H', '3H', 'QD', '8D', '4S'],
      bootCamp: ['7D', '2H', '9S', '3C', '5D'],
      recruits: ['AD', '5S'],
    }),
    answers: [{ give: '2H', discards: ['10H'] }],
    slip: [yours('2H', '3C')],
    example: [yours('9S', '2H', ['10H'])],
  },
  demotion: {
    ...table({
      yours: ['QS', '7S', '4S', 'KH', '8H', 'JC', '9C'],
      theirs: ['KS', '9S', '2S', 'QD', '6D', '5H', '3C'],
      bootCamp: ['4D', '6H', 'JS', '2C', '8D'],
      recruits: ['AH', '3D'],
    }),
    answers: [{ give: 'JS', discards: ['KS'] }],
    slip: [yours('JS', '2C', ['JS'])],
    example: [yours('6H', 'JS', ['KS'])],
  },
  'two-fronts': {
    ...table({
      yours: ['KS', '9S', 'JC', '8C', '3C', '6D', '4H'],
      theirs: ['QH', '7H', 'KC', '9C', '4C', '2C', '5S'],
      bootCamp: ['AC', '3S', 'QD', '8H', '2S'],
      recruits: ['JD', '6S'],
    }),
    answers: [{ take: 'QD', give: 'AC', discards: ['9C'] }],
    slip: [yours('QD', '2S')],
    example: [yours('QD', 'AC', ['9C'])],
  },
  'paratrooper-finish': {
    ...table({
      yours: ['KS', '10S', '8S', 'QH', '9H', '4C'],
      theirs: ['JC', '9C', '5S', '3H', '7H'],
      bootCamp: ['2C', '6D', '3C', '4S', '5H'],
      recruits: ['7C', '2S'],
      paratrooper: 'KD',
    }),
    answers: [{ take: '6D' }],
    slip: [landing('KD'), theirs('6D', '2C')],
    example: [yours('6D', '2C', [], ['AH', '6S']), theirs('7C', '3C', [], ['2H', '8C']), landing('KD')],
  },
  'double-threat': {
    ...table({
      yours: ['KS', '10S', '6S', 'QH', '9H', '8H', '7D'],
      theirs: ['JS', '4S', 'KH', '3H', '8C', '6C', '2D'],
      bootCamp: ['QC', '5C', '2S', 'AH', '3S'],
      recruits: ['KD', '2H'],
    }),
    answers: (['2S', 'AH', '3S'] as const).flatMap((give): Partial<Turn>[] => [
      { take: 'QC', give },
      { take: '5C', give },
    ]),
    slip: [yours('3S', 'AH'), theirs('KD', '2H')],
    example: [yours('QC', 'AH', [], ['AS', '4H']), theirs('KD', '2H', [], ['9D', '5S']), yours('5C', 'AS')],
  },
  'poisoned-camp': {
    ...table({
      yours: ['KH', '9H', 'JC', '8C', '5C', '3D'],
      theirs: ['KD', '7D', '6H', '4C', '10S', '2H'],
      bootCamp: ['3S', 'QS', '6S', '2D', '8S'],
      recruits: ['9S', '4S'],
    }),
    answers: [{ take: 'QS' }],
    slip: [yours('8S', '2D'), theirs('QS', '3S')],
    example: [yours('QS', '2D'), theirs('9S', '3S')],
  },
  'waiting-move': {
    ...table({
      yours: ['QC', '9C', '10D', '7D', '4S', '3H'],
      theirs: ['KS', '8S', 'JH', '6H', '8D'],
      bootCamp: ['2S', '5C', '4H', 'AC', '3S'],
      recruits: ['KD', '2H'],
      paratrooper: '6C',
    }),
    answers: [{ take: 'paratrooper' }, { give: 'paratrooper' }],
    slip: [yours('5C', 'AC'), theirs('KD', '2S')],
    example: [landing('6C'), theirs('4H', '2S', [], ['3C', 'AS']), yours('KD', 'AC')],
  },
};

export const isLessonsIdea = ({ answers }: Lesson, played: Turn): boolean =>
  answers.some((parts) =>
    extendsTurn(played, { take: null, give: null, target: null, discards: [], ...parts }),
  );
