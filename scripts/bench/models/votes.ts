import { meritWith, findDoubts } from '@main/bots/theory/assisted/study';
import { vouch } from '@main/bots/theory/assisted/vouching';
import { personalityOf } from '@main/bots/theory/personalities';
import { appealOf } from '@main/bots/theory/vote';
import { PERSONALITY_IDS } from '@shared/games/theory/bots';
import { at, range, sum } from '@shared/lists';
import { CAUTIOUS } from '@shared/model-jobs';
import { createRandom } from '@shared/random';
import { listView } from '../../../tests/bots/theory/contest';
import { developmentCases, readCases, SORTS } from '../../theory/cases';
import { percent } from '../statistics';
import type { Consult } from './asking';

const MOODS = 200;
const CONTESTS = [
  [0, 1],
  [0, 2],
  [1, 2],
] as const;
const TRUSTS = [0, CAUTIOUS.votes, 1];

/** Each deal has a witty, a dull and a hollow list. `file` is in the format of `scripts/theory/blind.ts`. */
export async function measureVotes(consult: Consult, count: number, seed: number, file?: string) {
  const cases = file ? readCases(file) : developmentCases().unfitted.slice(0, count);
  const deals = cases.map((deal) => SORTS.map((sort, seat) => listView(seat, deal[sort], false, deal.round)));
  const doubts = findDoubts({ lists: deals.flat(), seatCount: 4 });
  const { value: steps, ms } = await consult((ask) => vouch(ask, doubts));

  function shareOf(better: number, worse: number, trust: number): string {
    const random = createRandom(seed);
    const wins = deals.flatMap((lists, deal) =>
      PERSONALITY_IDS.flatMap((id) => {
        const appeals = [better, worse].map((sort) => {
          const heard = { list: at(lists, sort), steps: at(steps, deal * SORTS.length + sort) };
          const score = meritWith(heard, personalityOf(id), trust);
          return range(MOODS).map(() => appealOf(heard.list, score, random.next()));
        });
        return at(appeals, 0).map((appeal, mood) => Number(appeal > at(at(appeals, 1), mood)));
      }),
    );
    return percent(sum(wins) / wins.length);
  }
  const countOf = (byList: unknown[][], sort: number): number =>
    byList.filter((_, index) => index % SORTS.length === sort).flat().length;

  return Object.fromEntries([
    ...SORTS.map((name, sort) => [
      `${name} steps vouched for`,
      `${countOf(steps, sort)} of ${countOf(doubts, sort)} doubtful`,
    ]),
    ...CONTESTS.map(([better, worse]) => [
      `${SORTS[better]} over ${SORTS[worse]}, trust ${TRUSTS.join(' / ')}`,
      TRUSTS.map((trust) => shareOf(better, worse, trust)).join(' / '),
    ]),
    ['time to hear a list', `${(ms / doubts.length / 1000).toFixed(1)} s`],
  ]) as Record<string, string>;
}
