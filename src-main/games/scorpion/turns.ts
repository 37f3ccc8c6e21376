import type { CardCounts } from '@shared/cards';
import type { Card, ScorpionOptions } from '@shared/games/scorpion/contract';
import { legalPlaces } from '@shared/games/scorpion/grid';
import { accept, type Result } from '@shared/result';
import type { Setup } from '../game';
import { NO_STORIES } from './archive';
import { EMPTY } from './stack';
import { handOf, isFinished, moverOf, noted, refusal, type Board, type State } from './state';

/** So that a removed card does not come straight back. */
const SPARE_CARDS = 4;

const cardsPerKind = ({ size }: ScorpionOptions): number => Math.ceil(size ** 2 / 2);

export const spareCards = ({ permanence }: ScorpionOptions): number =>
  permanence === 'breakable' ? SPARE_CARDS : 0;

export function cardsNeeded(_seatCount: number, options: ScorpionOptions): CardCounts {
  const count = cardsPerKind(options) + spareCards(options);
  return { headline: count, trivia: count };
}

/** A deck can be empty only after removals, and then the other deck holds all that the square lacks. */
function nextTurn(board: Board): Board {
  const { headline, trivia } = board.stock;
  return {
    ...board,
    turn: board.turn + 1,
    hand: [...headline.slice(0, 1), ...trivia.slice(0, 1)],
    stock: { headline: headline.slice(1), trivia: trivia.slice(1) },
  };
}

export function setup({ seatCount, options, stock }: Setup<ScorpionOptions>): Result<State> {
  if (Math.min(stock.headline.length, stock.trivia.length) < cardsPerKind(options)) {
    return refusal('too-few-cards');
  }
  // Each turn handles the stock, so a game file may not bring more of it than a deal does.
  const most = cardsPerKind(options) + SPARE_CARDS;
  const headline = stock.headline.slice(0, most).map(({ text, roles }, index): Card => ({
    id: `h${index}`,
    kind: 'headline',
    faces: [text],
    ...(roles && { roles }),
  }));
  const trivia = stock.trivia.slice(0, most).map(({ answers }, index): Card => ({
    id: `t${index}`,
    kind: 'trivia',
    faces: answers,
  }));
  const ids = (cards: Card[]): string[] => cards.map((card) => card.id);
  return accept({
    seatCount,
    options,
    cards: Object.fromEntries([...headline, ...trivia].map((card) => [card.id, card])),
    board: nextTurn({
      turn: 0,
      hand: [],
      stock: { headline: ids(headline), trivia: ids(trivia) },
      grid: [],
      marks: {},
    }),
    checkpoints: EMPTY,
    stories: NO_STORIES,
    outgrown: [],
    request: null,
    takenBack: [],
    events: EMPTY,
  });
}

export function underStock(board: Board, cards: readonly Card[]): Board {
  const under = (kind: Card['kind']): string[] => [
    ...board.stock[kind],
    ...cards.filter((card) => card.kind === kind).map((card) => card.id),
  ];
  return { ...board, stock: { headline: under('headline'), trivia: under('trivia') } };
}

/** Ends the game or the turn, if the last change did. */
export function settle(state: State): State {
  const hand = handOf(state);
  const seat = moverOf(state);
  const emptied = { ...underStock(state.board, hand), hand: [] };
  if (isFinished(state)) return noted({ ...state, board: emptied }, { type: 'finished', seat });
  if (hand.some((card) => legalPlaces(state.board.grid, card.kind, state.options).length > 0)) return state;

  // Only reworking can leave a card with no place. A fresh hand of both kinds always has one.
  const passed = { ...state, board: nextTurn(emptied) };
  return hand.length > 0 ? noted(passed, { type: 'setAside', seat }) : passed;
}
