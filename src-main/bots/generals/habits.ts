import { SUITS } from '@shared/games/generals/cards';
import type { Board } from './engine/board';
import { bitOf, GENERALS, NOBODY, NONE } from './engine/cards';
import { giveOf, rivalDropOf, takeOf, type Move } from './engine/moves';

type Test = (before: Board, move: Move, after: Board) => boolean;

const RED_SUITS = [SUITS.indexOf('H'), SUITS.indexOf('D')];

const rivalLeads = (board: Board, side: number): number =>
  4 - board.frontsLed(side) - board.frontsLed(NOBODY);

/** Things that a turn can do, and that a player across the table would notice. */
export const HABITS = {
  takesRed: (_before, move) => takeOf(move) !== NONE && RED_SUITS.includes(takeOf(move) >> 4),
  takesGeneral: (_before, move) => (bitOf(takeOf(move)) & GENERALS) !== 0,
  dropsParatrooper: (before, _move, after) =>
    before.paratrooper(before.mover) !== after.paratrooper(before.mover),
  /** The gift pushes another card out of a rival's army. */
  overfeeds: (_before, move) => rivalDropOf(move) !== NONE && rivalDropOf(move) !== giveOf(move),
  gainsLead: (before, _move, after) => after.frontsLed(before.side) > before.frontsLed(before.side),
  breaksLead: (before, _move, after) => rivalLeads(after, before.side) < rivalLeads(before, before.side),
} satisfies Record<string, Test>;

export type Habit = keyof typeof HABITS;
