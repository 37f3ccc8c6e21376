import type { Exam } from '../../exam';
import { trustFromScores } from '../../exam-marks';
import type { Pair } from './study';
import { beliefIn } from './vouching';

/** Model-written steps of the sort that the graph misses, in twos: one entry of each is swapped to break both. */
const LINKED: [Pair, Pair][] = [
  [
    ['Stonehenge', 'Druids'],
    ['Spring chicken', 'Youth'],
  ],
  [
    ['Mary Shelley', 'A monster'],
    ['Bottom line', 'Accountants'],
  ],
  [
    ['Night owl', 'Insomnia'],
    ['Wimbledon', 'Strawberries'],
  ],
  [
    ['Achilles', 'High heels'],
    ['Piggy bank', 'Pocket money'],
  ],
  [
    ['Green fingers', 'An allotment'],
    ['Houdini', 'Handcuffs'],
  ],
  [
    ['Van Gogh', 'Sunflower oil'],
    ['Road rage', 'Traffic lights'],
  ],
  [
    ['Black Friday', 'A stampede'],
    ['Rapunzel', 'Split ends'],
  ],
];

export const EXAM_STEPS = {
  linked: LINKED.flat(),
  /** The same entries, so that only the link tells them apart. */
  unlinked: LINKED.flatMap(([[a, b], [c, d]]): Pair[] => [
    [a, d],
    [c, b],
  ]),
};

/** Does the model believe more in real steps than in hollow ones? */
export const votesExam: Exam = {
  job: 'votes',
  edition: 1,
  questions: EXAM_STEPS.linked.length + EXAM_STEPS.unlinked.length,
  slowestMs: 4000,
  async sit(ask) {
    async function beliefsIn(pairs: Pair[]): Promise<(number | null)[]> {
      const beliefs = [];
      for (const pair of pairs) beliefs.push(await beliefIn(ask, pair));
      return beliefs;
    }
    return trustFromScores(await beliefsIn(EXAM_STEPS.linked), await beliefsIn(EXAM_STEPS.unlinked));
  },
};
