import { at, sum } from '@shared/lists';
import { beliefInYes, yesOrNo, type Ask, type Question, type Verdict } from '../../../model/question';
import type { Doubt, Pair } from './study';

/** Small models lean towards Yes or No by habit, so each is measured against its own answers to these. */
export const YARDSTICKS: Record<'linked' | 'unlinked', Pair[]> = {
  linked: [
    ['Cold feet', 'A wedding'],
    ['Nest egg', 'Pension'],
    ['A spider', 'Peter Parker'],
  ],
  unlinked: [
    ['Paper tiger', 'Elvis'],
    ['A kettle', 'Grand slam'],
    ['Julius Caesar', 'Rain check'],
  ],
};
/** Nothing leads to this, so a phrase that seems to has only talked the model round. */
export const DECOY = 'Gravel';
/** A list is given up once the model has refused this many more of its steps than it has accepted. */
const PATIENCE = 3;

const linkQuestion = (pair: Pair): Question<Verdict> =>
  yesOrNo({
    system: 'Word association. Are the two closely related?',
    examples: [
      [['Popeye', 'Spinach'], 'Yes'],
      [['Tax return', 'Swan Lake'], 'No'],
    ],
    data: pair,
    field: 'related',
  });

/** From 0 to 1, how far the model believes that one leads to the other. */
export async function beliefIn(ask: Ask, pair: Pair): Promise<number | null> {
  const answer = await ask(linkQuestion(pair));
  return answer && beliefInYes(answer);
}

/** The model's usual belief in a real link, and the least that counts as one. */
interface Scale {
  sure: number;
  enough: number;
}

/** Null for a model that cannot tell the yardsticks apart, such as one that agrees to everything. */
export async function scaleOf(ask: Ask): Promise<Scale | null> {
  const usual: number[] = [];
  for (const pairs of [YARDSTICKS.linked, YARDSTICKS.unlinked]) {
    const beliefs: number[] = [];
    for (const pair of pairs) {
      const belief = await beliefIn(ask, pair);
      if (belief !== null) beliefs.push(belief);
    }
    if (beliefs.length === 0) return null;
    usual.push(sum(beliefs) / beliefs.length);
  }
  const [sure, none] = [at(usual, 0), at(usual, 1)];
  return sure > none ? { sure, enough: (sure + none) / 2 } : null;
}

async function vouchesFor(ask: Ask, { pair, unproven }: Doubt, scale: Scale): Promise<boolean | null> {
  const belief = await beliefIn(ask, pair);
  if (belief === null) return null;
  if (belief <= scale.enough) return false;
  for (const phrase of unproven) {
    const decoyed = await beliefIn(ask, pair[0] === phrase ? [phrase, DECOY] : [DECOY, phrase]);
    if (decoyed === null) return null;
    if (decoyed >= Math.min(belief, scale.sure)) return false;
  }
  return true;
}

/** For each list, the steps that the model vouches for. The lists take turns, so a lack of time costs each the same. */
export async function vouch(ask: Ask, doubtsByList: Doubt[][]): Promise<number[][]> {
  const hearings = doubtsByList.map((doubts) => ({ doubts, accepted: [] as number[], refused: 0 }));
  const turns = Math.max(0, ...doubtsByList.map(({ length }) => length));
  const scale = turns > 0 ? await scaleOf(ask) : null;
  for (let turn = 0; scale && turn < turns; turn++)
    for (const hearing of hearings) {
      const doubt = hearing.doubts[turn];
      if (!doubt || hearing.refused - hearing.accepted.length >= PATIENCE) continue;
      const verdict = await vouchesFor(ask, doubt, scale);
      if (verdict) hearing.accepted.push(doubt.index);
      if (verdict === false) hearing.refused++;
    }
  return hearings.map(({ accepted }) => accepted);
}
