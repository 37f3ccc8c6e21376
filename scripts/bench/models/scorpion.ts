import type { Keeper } from '@main/bots/keeper';
import { printed, sayOf, senseByModel } from '@main/bots/scorpion/assisted/judge';
import { judgeExam } from '@main/bots/scorpion/assisted/judge-exam';
import { writeUp } from '@main/bots/scorpion/assisted/write-up';
import { blend } from '@main/bots/scorpion/opinions';
import { fillSquare } from '@main/bots/scorpion/square';
import { verdictOn } from '@main/bots/scorpion/verdict';
import { inlineThinker } from '@main/bots/thinker';
import { scorpion } from '@main/games/scorpion';
import { rateHeadline } from '@main/words/headlines/editor';
import { CAUTIOUS } from '@shared/model-jobs';
import type { ModelWork } from '@shared/model-work';
import { createRandom } from '@shared/random';
import { disorder } from '../../headlines/examples';
import { shareWithInterval } from '../statistics';
import { timeOf, type Consult } from './asking';

/** The model first sits the judge's exam, which sets its say. A tie counts against the judge. */
export async function measureJudge(consult: Consult, headlines: string[][], seed: number) {
  const exam = await consult((ask) => judgeExam.sit(ask, inlineThinker, new AbortController().signal));
  const say = sayOf({ trust: { ...CAUTIOUS, judge: exam.value } });
  const random = createRandom(seed);
  async function judge(cards: string[]) {
    const { value, ms } = await consult((ask) => senseByModel(ask, printed(cards)));
    return {
      alone: value,
      atTheDesk: blend(rateHeadline(cards), { score: value ?? undefined, say }).sense,
      ms,
    };
  }
  const pairs = [];
  for (const words of headlines)
    pairs.push({ real: await judge(words), shuffled: await judge(disorder(words, random)) });

  const score = (wins: unknown[]): string =>
    `${shareWithInterval(wins.length, headlines.length)} of ${headlines.length}`;
  const alone = pairs.filter(({ real, shuffled }) => (real.alone ?? 0) > (shuffled.alone ?? 1));
  return {
    'trust as a judge, and say': `${exam.value.toFixed(2)}, ${say.toFixed(2)}`,
    'real over shuffled, model alone': pairs.some(({ real }) => real.alone !== null) ? score(alone) : '-',
    'real over shuffled, at the desk': score(
      pairs.filter(({ real, shuffled }) => real.atTheDesk > shuffled.atTheDesk),
    ),
    'time for a rating (slowest)': timeOf(pairs.flatMap(({ real, shuffled }) => [real, shuffled])),
  };
}

/** Three bots fill a square, and the model covers it as one with no audition would. The stories are given for reading. */
export async function measurePaper(consult: Consult, seed: number) {
  const options = scorpion.schemas.options.parse({});
  const view = fillSquare({ seats: ['wire', 'tabloid', 'parish'], seed, options });
  const all: Record<string, ModelWork> = {};
  const keeper: Keeper = {
    all,
    isOpen: true,
    isDaily: false,
    writing: null,
    get: (key) => all[key],
    keep: (key, work) => (all[key] ??= work),
  };
  const sitting = { game: 'scorpion', view, draft: null, seed, keeper, thinker: inlineThinker } as const;
  const written = await consult((ask) =>
    writeUp({
      ...sitting,
      signal: new AbortController().signal,
      model: { name: 'model', ask, trust: CAUTIOUS },
    }),
  );
  const { articles } = verdictOn(view, [], all);
  const covered = articles.filter(({ writer }) => writer).sort((a, b) => b.sense - a.sense);
  return {
    'stories that the model has a hand in': `${covered.length} of ${articles.length}`,
    'time for the paper': `${(written.ms / 1000).toFixed(1)} s`,
    ...Object.fromEntries(covered.map(({ story }, index) => [`story ${index + 1}`, story])),
  };
}
