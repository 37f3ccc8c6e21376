import type { Decision } from '@main/bots/players';
import { verdictOn } from '@main/bots/scorpion/verdict';
import { inlineThinker } from '@main/bots/thinker';
import { dealBuiltIn } from '@main/decks/deal';
import { liveChance } from '@main/games/chance';
import { scorpion } from '@main/games/scorpion';
import { blend, senseByModel } from '@main/model/play/judge';
import { place, tellStory } from '@main/model/play/scorpion';
import { rateHeadline } from '@main/words/headlines/editor';
import { createRandom } from '@shared/random';
import type { Result } from '@shared/result';
import { disorder } from '../../headlines/examples';
import { shareWithInterval } from '../statistics';
import { sharesOf, timeOf, type Consult, type Timed } from './asking';

/** A tie counts against the judge. */
export async function measureJudge(consult: Consult, headlines: string[][], seed: number) {
  const random = createRandom(seed);
  async function judge(cards: string[]) {
    const { value, ms } = await consult((ask) => senseByModel(ask, cards));
    return { alone: value, atTheDesk: blend(rateHeadline(cards), value).sense, ms };
  }
  const pairs = [];
  for (const words of headlines)
    pairs.push({ real: await judge(words), shuffled: await judge(disorder(words, random)) });

  const score = (wins: unknown[]): string =>
    `${shareWithInterval(wins.length, headlines.length)} of ${headlines.length}`;
  const alone = pairs.filter(({ real, shuffled }) => (real.alone ?? 0) > (shuffled.alone ?? 1));
  return {
    'real over shuffled, model alone': pairs.some(({ real }) => real.alone !== null) ? score(alone) : '-',
    'real over shuffled, at the desk': score(
      pairs.filter(({ real, shuffled }) => real.atTheDesk > shuffled.atTheDesk),
    ),
    'time for a rating (slowest)': timeOf(pairs.flatMap(({ real, shuffled }) => [real, shuffled])),
  };
}

function legal<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(`An illegal turn: ${result.error.message}`);
  return result.value;
}

/** One seat fills a square, and is asked for its first few stories. A turn that the rules refuse ends the run. */
export async function measureSquare(consult: Consult, storyCount: number, seed: number) {
  const options = scorpion.schemas.options.parse({});
  const deal = createRandom(seed);
  const chance = liveChance(deal);
  const stock = dealBuiltIn(scorpion.cardsNeeded(1, options), deal);
  let state = legal(scorpion.setup({ seatCount: 1, options, stock }, chance));
  const after = (from: typeof state, action: unknown) =>
    legal(scorpion.apply(from, 0, scorpion.schemas.action.parse(action), chance));

  const places: Timed<Decision>[] = [];
  while (!scorpion.outcome(state)) {
    const order = { bot: 'wire', view: scorpion.view(state, 0), seed: seed + places.length };
    const turn = await consult((ask) => place(ask, inlineThinker, order));
    places.push(turn);
    state = after(state, turn.value.action);
  }

  const view = scorpion.view(state, 0);
  const stories = [];
  for (const { id } of view.headlines.slice(0, storyCount)) {
    const asked = after(state, { type: 'ask', headline: id });
    const turn = await consult((ask) =>
      tellStory(ask, { bot: 'tabloid', view: scorpion.view(asked, 0), seed }),
    );
    if (turn.value) after(asked, turn.value.action);
    stories.push(turn);
  }
  const turns = places.length + stories.length;
  return {
    'cards and stories legal': `${turns} of ${turns}`,
    'cards: model / repaired / built-in': sharesOf(places.map(({ value }) => value.source)),
    'team score of the square': verdictOn(view).score,
    'time for a card (slowest)': timeOf(places),
    'stories: model / repaired / built-in': sharesOf(stories.map(({ value }) => value?.source ?? 'builtin')),
    'time for a story (slowest)': timeOf(stories),
  };
}
