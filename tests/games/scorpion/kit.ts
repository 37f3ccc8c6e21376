import { expect } from 'vitest';
import type { State } from '@main/games/scorpion';
import type { GameKit } from '../kit';

const idsIn = ({ board }: State) =>
  [...board.hand, ...board.stock.headline, ...board.stock.trivia, ...board.grid.map(({ id }) => id)].sort();

export const kit: GameKit<State> = {
  optionSets: () => [
    {},
    { size: 6 },
    { checkerboard: 'breakable' },
    { permanence: 'breakable' },
    { size: 6, checkerboard: 'breakable', permanence: 'breakable', sense: 'breakable' },
  ],

  expectConserved(state, first) {
    expect(idsIn(state)).toEqual(idsIn(first));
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
