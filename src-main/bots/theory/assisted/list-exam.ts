import type { Exam } from '../../exam';
import { trustFromAnswers } from '../../exam-marks';
import { associationsQuestion, linksQuestion } from './list-questions';

/** Model-written: things off the cards, with words that show that a model knows them. No prompt was tuned on them. */
export const THINGS: Record<string, string[]> = {
  Didgeridoo: ['australia', 'aborigin', 'instrument', 'music', 'drone', 'outback'],
  'Machu Picchu': ['peru', 'inca', 'ruin', 'mountain', 'llama', 'andes'],
  Kimchi: ['korea', 'cabbage', 'spic', 'ferment', 'pickle'],
  'Marie Kondo': ['tidy', 'clutter', 'joy', 'organi', 'japan', 'fold', 'minimal'],
  Axolotl: ['salamander', 'mexic', 'amphibian', 'gill', 'regenerat', 'aquarium'],
  Zamboni: ['ice', 'hockey', 'rink', 'skat', 'resurfac'],
};

/** Pairs with no link of their own. */
export const LEGS = [
  ['Bee', 'Airport'],
  ['Candle', 'Whale'],
  ['Shoe', 'Volcano'],
  ['Library', 'Cheese'],
  ['Piano', 'Desert'],
  ['Snow', 'Bank'],
  ['Onion', 'Wedding'],
] as const;

/** Generous: words drawn by chance are right far less often. */
const GUESS = 0.1;

/** Half of the trust is for knowing things, and half for legs that hold together just as they were written. */
export const chainsExam: Exam = {
  job: 'chains',
  edition: 1,
  questions: Object.keys(THINGS).length + LEGS.length,
  slowestMs: 10_000,
  async sit(ask, thinker, signal) {
    const known: boolean[] = [];
    for (const [thing, stems] of Object.entries(THINGS)) {
      const said = ((await ask(associationsQuestion(thing)))?.value ?? []).join(' ').toLowerCase();
      known.push(stems.filter((stem) => new RegExp(`\\b${stem}`).test(said)).length >= 2);
    }
    const legs = [];
    for (const [from, to] of LEGS)
      legs.push({ from, to, written: (await ask(linksQuestion(from, to, 0)))?.value ?? [] });
    const sound = await thinker.run('markLegs', { legs }, signal);
    return (trustFromAnswers(known, GUESS) + trustFromAnswers(sound, GUESS)) / 2;
  },
};
