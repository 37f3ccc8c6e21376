import { dayNumber, type Day } from '@shared/days';
import type { Case, CaseStep } from '@shared/games/theory/case';
import { at } from '@shared/lists';
import { createRandom, seedFrom, type Random } from '@shared/random';
import { builtInDeck } from '../../../decks/built-in';
import { remembering } from '../../../words/headlines/remembering';
import { lexicon, type Word } from '../../../words/lexicon';
import { entryOf } from '../../../words/navigator';
import { linkBetween, walk } from './check';
import { waysFrom, wordsAlong } from './ways';

export interface DealtCase {
  cards: Case;
  /** Its length is par. */
  route: CaseStep[];
}

/** The steps from each card to the next on par's route. */
const SHAPES = [
  [2, 3, 3],
  [3, 2, 3],
  [3, 3, 2],
  [3, 3, 3],
  [3, 3, 3],
  [3, 4, 3],
];
const MOST_DEALS = 200;

const wordOf = remembering((card: string): Word => lexicon().find(card) ?? -1);

/** Every conspiracy has its day before any comes back. */
function conspiracyOf(day: Day) {
  const order = createRandom(seedFrom('daily', 'conspiracies')).shuffled(builtInDeck('conspiracy'));
  return at(order, ((dayNumber(day) % order.length) + order.length) % order.length);
}

/** Whether a word could simply be left out, which would make par too easy. */
const hasSlack = (leg: string[]): boolean =>
  leg.slice(2).some((to, from) => (linkBetween(at(leg, from), to) ?? 'stretch') !== 'stretch');

/** The entries that lead from the last card to a new one, which is `depth` plain steps away and next to none of the cards. */
function legFrom(cards: string[], choices: string[], depth: number): string[] | undefined {
  const from = at(cards, cards.length - 1);
  const ways = waysFrom([wordOf(from)], { depth });
  for (const card of choices) {
    const way = ways.get(wordOf(card));
    if (way?.steps !== depth) continue;
    const leg = [...wordsAlong(way).slice(1, -1).map(entryOf), card];
    if (!hasSlack([from, ...leg]) && !cards.some((other) => linkBetween(other, card))) return leg;
  }
  return undefined;
}

function tryDeal(title: string, keyword: string, random: Random): DealtCase | undefined {
  const accomplices = builtInDeck('accomplice').flatMap(({ faces }) => faces.map(({ text }) => text));
  const culprits = builtInDeck('culprit').map(({ text }) => text);
  const named = [keyword];
  const entries: string[] = [];
  for (const [index, depth] of random.pick(SHAPES).entries()) {
    const leg = legFrom(named, random.shuffled(index < 2 ? accomplices : culprits), depth);
    if (!leg) return undefined;
    named.push(at(leg, depth - 1));
    entries.push(...leg);
  }

  const [first, second, culprit] = [at(named, 1), at(named, 2), at(named, 3)];
  if (stepsThrough([keyword, second, first, culprit]) < entries.length) return undefined;
  // Shuffled, so that the order of the cards does not give par's away.
  const cards = { title, keyword, accomplices: random.shuffled([first, second]), culprit };
  const route = walk(cards, entries);
  return route && { cards, route };
}

function stepsThrough(cards: string[]): number {
  return cards.slice(1).reduce((steps, card, index) => {
    const way = waysFrom([wordOf(at(cards, index))], { depth: 4 }).get(wordOf(card));
    return steps + (way?.steps ?? Infinity);
  }, 0);
}

/** The day's case, from the date and the built-in cards alone. Par's route has passed the players' own check. */
export function dealCase(day: Day): DealtCase {
  const random = createRandom(seedFrom('daily', 'case', day));
  const { title, keywords } = conspiracyOf(day);
  for (let deal = 0; deal < MOST_DEALS; deal++) {
    const dealt = tryDeal(title, random.pick(keywords), random);
    if (dealt) return dealt;
  }
  throw new Error(`No case could be dealt for ${day}`);
}
