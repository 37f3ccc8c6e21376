import { DIRECTIONS } from '@shared/games/scorpion/constants';
import type { ActionOf, Card, Place, PlacedCard, Rework } from '@shared/games/scorpion/contract';
import { faultOf, isConnected, legalPlaces, samePlace } from '@shared/games/scorpion/grid';
import { laid, runsFormedBy, runThrough, titleCase } from '@shared/games/scorpion/headlines';
import { accept, type Refused, type Result } from '@shared/result';
import { checkpointsOfThisTurn, withCheckpoint } from './checkpoints';
import { placedMarks, stylingFits, withMarks, withoutStrayMarks } from './marks';
import {
  handOf,
  headlinesThrough,
  moverOf,
  noted,
  refusal,
  type Board,
  type Event,
  type State,
} from './state';
import { settle, underStock } from './turns';

const without = ({ grid }: Board, card: Card): PlacedCard[] => grid.filter(({ id }) => id !== card.id);

const stamp = (state: State) => ({ by: moverOf(state), order: state.events.size });

function objection(state: State, grid: PlacedCard[], card: Card, place: Place): Refused | null {
  const fault = faultOf(grid, card.kind, place, state.options.size);
  if (fault === null || (fault === 'checkerboard' && state.options.checkerboard === 'breakable')) return null;
  return refusal(fault);
}

/** Takes on a board in which one card is new, or new where or what it is. */
function played(state: State, type: 'placed' | 'moved' | 'renamed', card: PlacedCard, board: Board): State {
  const next = {
    ...state,
    board: withoutStrayMarks(board),
    checkpoints: withCheckpoint(state, card.order),
  };
  const seat = card.by;
  const headlines = headlinesThrough(next, card);
  const events: Event[] = [
    { type, seat, card: titleCase(card.text), headlines: headlines.map(({ text }) => text) },
    ...headlines.flatMap(({ text, setUp }): Event[] =>
      setUp ? [{ type: 'assisted', seat, headline: text, setUp: { id: setUp.id, by: setUp.by } }] : [],
    ),
  ];
  return settle(events.reduce(noted, next));
}

export function place(state: State, action: ActionOf<'place'>): Result<State> {
  const held = handOf(state).find(({ id }) => id === action.card);
  if (!held) return refusal('not-in-hand');
  if (action.answer === undefined && held.faces.length > 1) return refusal('unnamed');
  if ((action.answer ?? 0) >= held.faces.length) return refusal('no-such-answer');
  const refused = objection(state, state.board.grid, held, action.place);
  if (refused) return refused;

  const { finishes } = action;
  const card = { ...laid(held, action.place, action.answer, stamp(state)), ...(finishes && { finishes }) };
  const inLine = runsFormedBy(state.board.grid, card).flatMap(({ cards }) => cards);
  if (finishes && !inLine.some(({ id, by }) => id === finishes && by !== card.by))
    return refusal('not-set-up');

  let board: Board = {
    ...state.board,
    hand: state.board.hand.filter((id) => id !== card.id),
    grid: [...state.board.grid, card],
  };
  for (const direction of DIRECTIONS) {
    const [marks, omitted] = [action.punctuation?.[direction], action.omitted?.[direction]];
    const styling = { ...(marks?.length && { marks }), ...(omitted?.length && { omitted }) };
    if (!styling.marks && !styling.omitted) continue;
    const run = runThrough(board.grid, card, direction);
    if (!run || !stylingFits(run, styling)) return refusal('wrong-marks');
    board = withMarks(board, placedMarks(board, run, styling, action.suggested));
  }
  return accept(played(state, 'placed', card, board));
}

function move(state: State, card: PlacedCard, to: Place): Result<State> {
  const rest = without(state.board, card);
  if (samePlace(card, to) || rest.length === 0) return refusal('unchanged');
  const refused = objection(state, rest, card, to);
  if (refused) return refused;
  const moved = laid(card, to, card.answer, stamp(state));
  const grid = [...rest, moved];
  if (!isConnected(grid)) return refusal('disconnected');
  return accept(played(state, 'moved', moved, { ...state.board, grid }));
}

function rename(state: State, card: PlacedCard, answer: number): Result<State> {
  if (answer >= card.faces.length) return refusal('no-such-answer');
  if (answer === card.answer) return refusal('unchanged');
  const renamed = laid(card, card, answer, stamp(state));
  const grid = [...without(state.board, card), renamed];
  return accept(played(state, 'renamed', renamed, { ...state.board, grid }));
}

function remove(state: State, card: PlacedCard): Result<State> {
  const grid = without(state.board, card);
  if (!isConnected(grid)) return refusal('disconnected');
  const board = withoutStrayMarks(underStock({ ...state.board, grid }, [card]));
  const next = { ...state, board, checkpoints: checkpointsOfThisTurn(state) };
  return accept(settle(noted(next, { type: 'removed', seat: moverOf(state), card: titleCase(card.text) })));
}

export function rework(state: State, action: ActionOf<'move' | 'rename' | 'remove'>): Result<State> {
  if (state.options.permanence === 'kept') return refusal('permanent');
  const card = state.board.grid.find(({ id }) => id === action.card);
  if (!card) return refusal('not-on-grid');
  if (action.type === 'move') return move(state, card, action.place);
  return action.type === 'rename' ? rename(state, card, action.answer) : remove(state, card);
}

export function reworksOf({ board, options }: State): Record<string, Rework> {
  if (options.permanence === 'kept') return {};
  const entries = board.grid.map((card) => {
    const rest = without(board, card);
    const removable = isConnected(rest);
    const moves = (rest.length === 0 ? [] : legalPlaces(rest, card.kind, options)).filter(
      (to) => !samePlace(to, card) && (removable || isConnected([...rest, to])),
    );
    return [card.id, { moves, removable }] as const;
  });
  return Object.fromEntries(entries);
}
