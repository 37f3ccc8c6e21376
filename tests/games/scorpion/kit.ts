import { expect } from 'vitest';
import type { State } from '@main/games/scorpion';
import { MARKS } from '@shared/games/scorpion/constants';
import type { ScorpionView } from '@shared/games/scorpion/contract';
import type { GameKit } from '../kit';

const idsIn = ({ board }: State) =>
  [...board.hand, ...board.stock.headline, ...board.stock.trivia, ...board.grid.map(({ id }) => id)].sort();

export const kit: GameKit<State> = {
  optionSets: () => [
    {},
    { size: 3 },
    { size: 4, permanence: 'breakable' },
    { size: 6 },
    { checkerboard: 'breakable' },
    { permanence: 'breakable' },
    { size: 6, checkerboard: 'breakable', permanence: 'breakable', sense: 'breakable' },
  ],

  expectConserved(state, first) {
    expect(idsIn(state)).toEqual(idsIn(first));
  },

  asides({ headlines, grid, reworks, request }: ScorpionView, random) {
    const card = random.pick(grid.length > 0 ? grid : [{ id: 'none' }]).id;
    const aboutCard = [
      ...random
        .shuffled(reworks[card]?.moves ?? [{ row: 0, column: 0 }])
        .slice(0, 1)
        .map(({ row, column }) => ({ type: 'move', card, place: { row, column } })),
      { type: 'rename', card, answer: random.below(6) },
      { type: 'remove', card },
    ];
    if (headlines.length === 0) return aboutCard;

    const { id: headline, marks } = random.pick(headlines);
    const fresh = headlines.find(({ challengeable }) => challengeable)?.id ?? headline;
    const answers = [
      { type: 'takeBack' },
      { type: 'decline' },
      { type: 'tell', headline: request?.headline ?? headline, story: null },
    ];
    return [
      { type: 'punctuate', headline, marks: marks.map(() => random.pick([null, ...MARKS])) },
      { type: 'tell', headline, story: `Story ${random.below(1000)}` },
      ...(request ? answers : [...aboutCard, { type: 'ask', headline }, { type: 'ask', headline: fresh }]),
    ];
  },

  scramble(state, _viewer, random) {
    const copy = structuredClone(state);
    const { stock } = copy.board;
    for (const kind of ['headline', 'trivia'] as const) {
      stock[kind] = random.shuffled(stock[kind]);
      for (const id of stock[kind]) copy.cards[id] = { id, kind, faces: [`Hidden ${random.below(1e6)}`] };
    }
    return copy;
  },
};
