// The opponent's side of a puzzle: what beats a wrong turn, and what holds out best against a right one.
import type { Goal } from '@shared/games/generals/puzzles';
import { maxBy, range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { standing } from '../baselines';
import type { Board } from '../engine/board';
import { HIDDEN, NOBODY, NONE, type Code } from '../engine/cards';
import type { Move } from '../engine/moves';
import { finishes, type Known } from './prove';
import {
  awaitsDraw,
  canWin,
  drawsFor,
  repliesTo,
  turnsOf,
  unknownCards,
  wins,
  withDraw,
  type Draw,
  type Reply,
} from './replies';

/** How many deals each reply is tried with, in the search for the toughest. */
const DEALS = 12;

export interface Refutation {
  reply: Reply;
  /** Whether the reply wins, or only leaves the solver without a win. */
  wins: boolean;
  /** Set where the reply holds only with some draws. */
  draw?: Draw;
}

export interface Defence {
  reply: Reply;
  /** The order in which the deck is drawn from. */
  deck: Code[];
}

/** The best-looking reply first, and those from Boot Camp before any that needs a Paratrooper. */
function repliesInOrder(after: Board, suspects: readonly Code[]): Reply[] {
  const worth = ({ board }: Reply): number => standing(board, after.side);
  const needsLuck = ({ paratrooper }: Reply): number => Number(paratrooper !== NONE);
  return Array.from(repliesTo(after, suspects), (reply) => ({ ...reply, board: reply.board.clone() })).sort(
    (one, other) => needsLuck(one) - needsLuck(other) || worth(other) - worth(one),
  );
}

/** The reply to a wrong turn that supposes least. Null where the turn needs none: it has lost, or merely not won. */
export function refute({ board, suspects }: Known, goal: Goal, move: Move): Refutation | null {
  const after = board.clone().play(move);
  if (after.winner !== NOBODY) return null;
  const replies = repliesInOrder(after, goal === 'win-now' ? [] : suspects);
  const winning = replies.find((reply) => reply.board.winner === after.side);
  const win = winning ? { reply: winning, wins: true } : null;
  if (goal !== 'win-in-two' || winning?.paratrooper === NONE) return win;

  let lucky: Refutation | null = null;
  for (const reply of replies) {
    if (reply.board.winner !== NOBODY || finishes(reply.board, suspects)) continue;
    if (reply.paratrooper !== NONE) return win ?? lucky ?? { reply, wins: false };
    const draws = awaitsDraw(reply.board) ? [...drawsFor(reply.board, suspects)] : [];
    const barren = draws.filter((draw) => !canWin(withDraw(reply.board, draw)));
    if (barren.length === draws.length) return { reply, wins: false };
    lucky ??= { reply, wins: false, draw: barren[barren.length >> 1] };
  }
  return win ?? lucky;
}

/** After a turn that forces the win: the reply and the deal that leave the fewest winning turns. */
export function toughestDefence({ board, suspects }: Known, move: Move): Defence {
  const after = board.clone().play(move);
  const random = createRandom(move);
  const isHeld = after.paratrooper(after.mover) === HIDDEN;
  const deals = range(DEALS).map(() => ({
    cards: random.shuffled(unknownCards(after)),
    held: isHeld ? random.pick(suspects) : NONE,
  }));
  const defences = repliesInOrder(after, suspects).flatMap((reply) =>
    deals.slice(0, awaitsDraw(reply.board) ? DEALS : 1).map(({ cards, held }) => ({
      reply,
      deck: cards.filter((card) => card !== (reply.paratrooper === NONE ? held : reply.paratrooper)),
    })),
  );
  return maxBy(defences, ({ reply, deck }) => {
    if (reply.board.winner !== NOBODY) return -Infinity;
    const dealt = awaitsDraw(reply.board) ? withDraw(reply.board, deck.slice(0, 2) as Draw) : reply.board;
    return -turnsOf(dealt).filter((finish) => wins(dealt, finish)).length;
  });
}
