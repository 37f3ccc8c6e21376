import type { Exam } from '../../exam';
import { trustFromAnswers } from '../../exam-marks';
import { remarkOn } from './reporting';

/** Model-written, with trades that no paper uses. No prompt was tuned on them. */
const ASSIGNMENTS = [
  [
    'Cleopatra adopted the penguin',
    'penguin',
    'vet',
    'injections',
    'vaccine animal pet',
    'I will be asking Cleopatra to',
  ],
  [
    'the goose arrested Mozart',
    'goose',
    'window cleaner',
    'ladder',
    'window glass bucket',
    'Mozart has never once',
  ],
  [
    'Tarzan married the lawnmower',
    'lawnmower',
    'baker',
    'bread',
    'cake loaf dough oven',
    'I can offer Tarzan',
  ],
  [
    'the dragon apologised to Einstein',
    'Einstein',
    'optician',
    'glasses',
    'eye lens sight',
    'My advice to the dragon is to',
  ],
  [
    'Napoleon swallowed the trumpet',
    'trumpet',
    'postman',
    'parcel',
    'post letter deliver',
    'I only hope that Napoleon can',
  ],
  [
    'the lobster insulted Zeus',
    'lobster',
    'tailor',
    'trousers',
    'suit hem sew fit',
    'What worries me about Zeus is',
  ],
  [
    'Cinderella wrestled the sofa',
    'sofa',
    'florist',
    'roses',
    'flower bouquet petal',
    'I have warned Cinderella about',
  ],
] as const;

/** Far more often than words by chance would make a remark that is printed. */
const GUESS = 1 / 50;

export const storiesExam: Exam = {
  job: 'stories',
  edition: 1,
  questions: ASSIGNMENTS.length,
  // Nobody waits for a write-up.
  slowestMs: 20_000,
  async sit(ask) {
    const printed: boolean[] = [];
    for (const [news, prop, trade, topic, jargon, start] of ASSIGNMENTS) {
      const witness = { trade, topics: [topic], jargon };
      printed.push((await remarkOn(ask, news, { witness, topic, prop, start })) !== null);
    }
    return trustFromAnswers(printed, GUESS);
  },
};
