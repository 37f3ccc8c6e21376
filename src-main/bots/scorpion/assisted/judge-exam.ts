import { at, sum } from '@shared/lists';
import { evenTrust } from '@shared/model-jobs';
import type { Exam } from '../../exam';
import { trustFromScores } from '../../exam-marks';
import { sayOf, senseByModel } from './judge';

/** Model-written, like the lines of real squares. No prompt was tuned on them. */
export const GOOD_LINES = [
  'Sleepy Napoleon Adopts Penguin, Regrets It',
  'Cleopatra Sacks Her Plumber',
  'Angry Goose Chases Batman, Gets Arrested',
  'Mozart Marries Lawnmower: Neighbours Complain',
  'Sherlock Holmes Loses Custody Of Hamster',
  'Soggy Viking Apologises To Teapot, Faints',
  'King Arthur’s Pet Lobster Wins Lottery',
  'Einstein Tickles Walrus, Blames Belgium',
  'Haunted Fridge Proposes To Tarzan',
  'Zeus Bans Custard: Farmers Panic',
  'Nervous Dentist Swallows Trumpet, Retires',
  'Cinderella Wrestles Runaway Sofa',
  'Retired Pirate Knits Scarf For Godzilla',
  'Beethoven Insults Parrot, Flees Abroad',
  'Tiny Dragon Robs Bakery, Confesses',
  'Shakespeare’s Goat Eats The Evidence',
];

/** Each has much the words of a good one, and fails as squares do: a verb for a noun, a hanging word, stacked marks. */
export const BAD_LINES = [
  'Adopts Napoleon’s Regrets A Penguin Of',
  'Cleopatra Versus Sacks: A Plumber Near',
  'Chases Angry A Goose Batman’s Explodes',
  'Marries: Mozart: A Lawnmower: Complains',
  'Loses Custody Of Sherlock Holmes Hamster Soggy A',
  'Apologises To Faints A Viking Teapot With',
  'King Arthur’s Wins A Lobster Despite',
  'Tickles Blames Einstein A Walrus Belgium',
  'Fridge To Haunted Tarzan Proposes',
  'Bans Zeus’ Panics, Custard From',
  'Swallows Nervous A Dentist’s Retires Trumpet',
  'Sofa Cinderella Runaway A Wrestles',
  'For Knits Pirate Godzilla Scarf Retired',
  'Insults Flees: Beethoven A Parrot Under',
  'Robs Tiny The Confesses Dragon Bakery',
  'Eats Evidence The Shakespeare’s Of Goat',
];

/** Between the mean marks of good and bad lines, on a scale of 1. */
const CLEAR_GAP = 0.6;
/** With less than this at half time, a model is spared the rest. */
const HOPELESS_GAP = 0.15;
const TRUST_WITH_NO_GAP = 0.4;

const meanOf = (marks: (number | null)[]): number => sum(marks.map((mark) => mark ?? 0.5)) / marks.length;

export const judgeExam: Exam = {
  job: 'judge',
  edition: 1,
  questions: GOOD_LINES.length + BAD_LINES.length,
  slowestMs: 2000,
  async sit(ask) {
    const good: (number | null)[] = [];
    const bad: typeof good = [];
    const gap = (): number => meanOf(good) - meanOf(bad);
    for (const [place, line] of GOOD_LINES.entries()) {
      if (place === GOOD_LINES.length / 2 && gap() < HOPELESS_GAP) return 0;
      good.push(await senseByModel(ask, line));
      bad.push(await senseByModel(ask, at(BAD_LINES, place)));
    }
    // Its marks become stars, so a model that puts lines in order but gives them all three is of little use.
    const clarity = Math.min(1, Math.max(0, gap()) / CLEAR_GAP);
    const trust = trustFromScores(good, bad) * (TRUST_WITH_NO_GAP + (1 - TRUST_WITH_NO_GAP) * clarity);
    // The report card must not promise a job in which the model would have no say.
    return sayOf({ trust: evenTrust(Math.round(100 * trust) / 100) }) > 0 ? trust : 0;
  },
};
