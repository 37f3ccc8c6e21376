import type { ListView, RoundView } from '@shared/games/theory/contract';

export interface Favourite {
  round: RoundView;
  list: ListView;
  votes: number;
}

export const tally = (round: RoundView): Favourite[] =>
  round.lists.map((list) => ({
    round,
    list,
    votes: round.votes?.filter((vote) => vote.for === list.seat).length ?? 0,
  }));

/** The lists that got the most votes in a round. */
export function favouritesOf(round: RoundView): Favourite[] {
  const lists = tally(round);
  const most = Math.max(...lists.map(({ votes }) => votes));
  return lists.filter(({ votes }) => votes === most);
}
