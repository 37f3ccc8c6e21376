import { expect } from 'vitest';
import { readingOrder, type List, type Round, type State } from '@main/games/theory/state';
import { roundView } from '@main/games/theory/view';
import type { View } from '@shared/games/theory/contract';
import { PUBLISHED_SEATS } from '@shared/games/theory/limits';
import { sum } from '@shared/lists';
import type { Random } from '@shared/random';
import type { GameKit } from '../kit';

const cardCounts = ({ stock, rounds }: State) => ({
  conspiracy: stock.conspiracy.length + rounds.length,
  culprit: stock.culprit.length + sum(rounds.map((round) => round.culprits.length)),
  accomplice: stock.accomplice.length + sum(rounds.map((round) => round.offer.length + round.secrets.length)),
});

const nonsense = (random: Random) => ({ text: `scrambled ${random.below(1e6)}` });

function scrambleList(list: List, begun: boolean, random: Random): List {
  if (list.told) return list;
  const unread = Array.from({ length: 1 + random.below(5) }, () => nonsense(random));
  return {
    ...list,
    entries: [...list.entries.slice(0, list.shown), ...unread],
    culprit: list.culprit === null ? null : 1 - list.culprit,
    unfinished: !list.unfinished,
    paper: begun ? list.paper : !list.paper,
  };
}

function scrambleRound(round: Round, viewer: number | null, random: Random): Round {
  const begun = readingOrder(round).slice(0, round.readers);
  const unmasked = (list: List | null) =>
    list && (list.told || list.entries.slice(0, list.shown).some((entry) => entry.secret));
  const sealed = round.votes.includes(null);
  return {
    ...round,
    secrets: round.secrets.map((face, seat) =>
      seat === viewer || unmasked(round.lists[seat]) ? face : nonsense(random),
    ),
    lists: round.lists.map((list, seat) =>
      list && seat !== viewer ? scrambleList(list, begun.includes(seat), random) : list,
    ),
    votes: round.votes.map((vote, seat) =>
      vote && sealed && seat !== viewer
        ? { ...vote, for: random.below(round.votes.length), reason: nonsense(random).text }
        : vote,
    ),
  };
}

export const kit: GameKit<State> = {
  optionSets: (seatCount) =>
    seatCount > PUBLISHED_SEATS
      ? [{ rounds: 1 + (seatCount % 2), timerSeconds: 60, secretAccomplices: true }]
      : [
          {},
          { firstArchitect: seatCount - 1, paper: true },
          { countdown: true, secretAccomplices: true, stars: true },
        ],

  expectConserved(state, first) {
    const awarded = state.rounds
      .map(roundView)
      .map(({ pot, votes }) => (pot ? pot.kept + pot.matched.length : 0) + (votes?.length ?? 0));
    expect(sum(state.tokens)).toBe(sum(awarded));
    for (const { pot } of state.rounds.map(roundView))
      if (pot && !pot.small) expect(pot.kept + pot.matched.length).toBe(state.seatCount);
    expect(cardCounts(state)).toEqual(cardCounts(first));
  },

  /** Naming only a culprit on paper, typing that list in later, and reading to the end at once. */
  asides({ screen }: View, random) {
    const { keywords = [], accomplices = [], culprits = [] } = screen?.task ?? {};
    return [
      { type: 'accuse', culprit: random.below(2) },
      { type: 'write', text: [keywords[0], ...accomplices, culprits[random.below(2)]].join('\n') },
      { type: 'read', rest: true },
    ];
  },

  scramble: (state, viewer, random) => ({
    ...state,
    stock: {
      conspiracy: random.shuffled(state.stock.conspiracy),
      accomplice: random.shuffled(state.stock.accomplice),
      culprit: random.shuffled(state.stock.culprit),
    },
    rounds: state.rounds.map((round) => scrambleRound(round, viewer, random)),
    splits: state.splits.map((turned, seat) =>
      turned === null || seat === viewer || state.power ? turned : random.below(state.tokens[seat] + 1),
    ),
  }),
};
