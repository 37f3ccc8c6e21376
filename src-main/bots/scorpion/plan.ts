import type { ActionOf, PlacedCard, ScorpionView } from '@shared/games/scorpion/contract';
import { legalPlaces, touches } from '@shared/games/scorpion/grid';
import { runsFormedBy } from '@shared/games/scorpion/headlines';
import type { Seat } from '@shared/games/types';
import { at, maxBy, sum } from '@shared/lists';
import type { Random } from '@shared/random';
import { actionFor, choicesOf, waysToLay } from './choices';
import { playOut, sampleFutures } from './foresight';
import { grouped } from './grouped';
import { holds, kindAt, layoutsOf, withCard, worthOf, type Layout } from './layout';
import { setUpFor } from './partner';
import { createProspects, type Prospects } from './prospects';
import { setInType, type SetLine } from './setting';
import { relish, type Taste } from './tastes';
import { termOf } from './terms';

// A finished line that reads is worth 1.
const TASTE = 0.1;
/** A headline should read today as well as when its line is full. */
const PRESENT = 0.04;
const PARTNERSHIP = 0.5;

/** How many turns are played out, and over how many futures, in each round of a knockout. */
const ROUNDS = [
  { turns: 40, futures: 24 },
  { turns: 10, futures: 64 },
  { turns: 4, futures: 192 },
];
/** So that the first round tries several places for the word. */
const TURNS_PER_WORD_PLACE = 3;

export interface Candidate {
  /** Punctuated, and legal as it stands. */
  action: ActionOf<'place'>;
  card: PlacedCard;
  /** What the card would form or lengthen: none, one or two. */
  headlines: SetLine[];
  /** Where the turn's other card would then go. */
  then: PlacedCard | null;
  /** How the square is expected to turn out. A finished line that reads adds 1. */
  value: number;
}

export interface Planner {
  taste: Taste;
  random: Random;
  /** The seats whose unfinished headlines it likes to finish. */
  people?: readonly Seat[];
}

/** The cards in hand in the order of play, and the square that they are meant for. */
interface Turn {
  cards: PlacedCard[];
  layout: Layout;
  /** What it is worth beyond the finished square. */
  appeal: number;
  value: number;
}

const placeKey = ({ kind, row, column }: PlacedCard): string => `${kind} ${row} ${column}`;
const bestFirst = (a: Turn, b: Turn): number => b.value - a.value;

function createAppeal(
  view: ScorpionView,
  { taste, random, people = [] }: Planner,
  { ear, cellFor }: Prospects,
) {
  function appealOf(card: PlacedCard): number {
    const company = view.grid.filter(({ row, column }) => row === card.row || column === card.column);
    const neighbours = company.filter((other) => touches(card, other));
    const liking = relish(taste, termOf(card), neighbours.map(termOf), company.map(termOf));
    const senses = runsFormedBy(view.grid, card).map(
      ({ cards }) => (ear.hear(cards.flatMap((each) => cellFor(each) ?? []))?.sense ?? 0) - 1,
    );
    const finishes = setUpFor(view, people, card, ear) ? PARTNERSHIP : 0;
    return TASTE * (liking + taste.whim * random.next()) + PRESENT * sum(senses) + finishes;
  }
  const known = new Map<string, number>();
  return (card: PlacedCard): number => {
    const key = `${placeKey(card)} ${card.answer}`;
    const appeal = known.get(key) ?? appealOf(card);
    known.set(key, appeal);
    return appeal;
  };
}

/** For each pair of places and each layout, the turn with the best answer. */
function everyTurn(view: ScorpionView, planner: Planner, prospects: Prospects): Turn[] {
  const { grid, hand, options } = view;
  const appealOf = createAppeal(view, planner, prospects);
  const laying = (turn: Turn, card: PlacedCard): Turn => {
    const layout = withCard(turn.layout, card, prospects);
    const appeal = turn.appeal + appealOf(card);
    return { cards: [...turn.cards, card], layout, appeal, value: worthOf(layout.lines) + appeal };
  };
  const layouts = new Map<PlacedCard, Layout[]>();
  function layoutsFor(card: PlacedCard): Layout[] {
    const like = grid.find((other) => kindAt(other, card) === card.kind) ?? card;
    const all = layouts.get(like) ?? layoutsOf(grid, like, options.size, prospects);
    layouts.set(like, all);
    return all.filter((layout) => holds(layout, card));
  }
  const tried = new Set<string>();
  return grouped(choicesOf(view).flat(), placeKey).flatMap((firsts) => {
    const first = at(firsts, 0);
    const other = hand.find(({ id }) => id !== first.id);
    const ways = other ? waysToLay(other, legalPlaces([...grid, first], other.kind, options)) : [];
    // The order of two cards makes no difference to the square.
    const seconds = grouped(ways, placeKey).filter(
      (group) => !tried.has(`${placeKey(at(group, 0))} ${placeKey(first)}`),
    );
    for (const group of seconds) tried.add(`${placeKey(first)} ${placeKey(at(group, 0))}`);
    const best = (turns: Turn[]): Turn => maxBy(turns, ({ value }) => value);
    return layoutsFor(first).flatMap((layout) => {
      const begun = firsts.map((card) => laying({ cards: [], layout, appeal: 0, value: 0 }, card));
      if (ways.length === 0) return best(begun);
      return seconds
        .filter((group) => holds(layout, at(group, 0)))
        .map((group) => best(begun.flatMap((turn) => group.map((card) => laying(turn, card)))));
    });
  });
}

/** Best first: the turns that lasted longest in the knockout, and then the rest. */
function ranked(turns: Turn[], view: ScorpionView, random: Random, prospects: Prospects): Turn[] {
  const wordPlace = ({ cards, layout: { corner } }: Turn): string =>
    `${placeKey(cards.find(({ kind }) => kind === 'headline') ?? at(cards, 0))} in ${corner.row} ${corner.column}`;
  const groups = grouped(turns.sort(bestFirst), wordPlace);
  const varied = groups.flatMap((group) => group.slice(0, TURNS_PER_WORD_PLACE)).sort(bestFirst);
  return ROUNDS.reduce((order, round) => {
    const futures = sampleFutures(round.futures, view.options.size, random);
    const played = order.slice(0, round.turns).map((turn) => {
      const play = playOut(turn.layout, [...view.grid, ...turn.cards], prospects);
      return { ...turn, value: turn.appeal + sum(futures.map(play)) / futures.length };
    });
    return [...played.sort(bestFirst), ...order.slice(round.turns)];
  }, varied);
}

function candidateFor(
  view: ScorpionView,
  people: readonly Seat[],
  { cards, value }: Turn,
  { ear }: Prospects,
): Candidate {
  const card = at(cards, 0);
  const headlines = runsFormedBy(view.grid, card).map((run) => setInType(view.headlines, run, ear));
  const setUp = setUpFor(view, people, card, ear);
  const action = {
    ...actionFor(card),
    punctuation: Object.fromEntries(headlines.map(({ direction, marks }) => [direction, marks])),
    omitted: Object.fromEntries(headlines.map(({ direction, omitted }) => [direction, omitted])),
    suggested: true,
    ...(setUp && { finishes: setUp.id }),
  };
  return { action, card, headlines, then: cards[1] ?? null, value };
}

/** The best few placements for the seat's next card, best first, by how the square turns out after them. */
export function planPlacements(view: ScorpionView, planner: Planner, count: number): Candidate[] {
  const prospects = createProspects(view.headlines);
  const turns = ranked(everyTurn(view, planner, prospects), view, planner.random, prospects);
  return grouped(turns, ({ cards }) => `${placeKey(at(cards, 0))} ${at(cards, 0).answer}`)
    .slice(0, count)
    .map((alike) => candidateFor(view, planner.people ?? [], at(alike, 0), prospects));
}
