import { range } from '@shared/lists';
import { isDecided, type Evaluation } from './evaluation';
import { emptyPosition, isBasic, listMoves, MOST_MOVES, play, type Position } from './position';

const DEEPEST = 5;
/** Above the last turn, only this many of the moves that look best are followed. */
const BEAM = 4;

/** Searches one world, in which nothing is hidden. */
export class AlphaBeta {
  private readonly levels = range(DEEPEST + 1).map(() => ({
    child: emptyPosition(),
    moves: new Int32Array(MOST_MOVES),
    scores: new Float64Array(MOST_MOVES),
    lastBest: 0,
  }));

  constructor(private readonly evaluation: Evaluation) {}

  /** The mover's score for a move, looking `depth` turns ahead with this one. */
  scoreMove(position: Position, move: number, deck: Int32Array, depth: number): number {
    return this.follow(position, move, deck, 0, depth, -Infinity, Infinity);
  }

  private follow(
    position: Position,
    move: number,
    deck: Int32Array,
    top: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const { child } = this.levels[depth]!;
    play(position, move, deck, top, child);
    const score = this.evaluation.score(child);
    if (depth === 1 || isDecided(score)) return -score;
    const next = isBasic(move) ? top + 2 : top;
    return depth === 2
      ? -this.lastTurn(child, deck, next, -alpha)
      : -this.search(child, deck, next, depth - 1, -beta, -alpha);
  }

  private lastTurn(position: Position, deck: Int32Array, top: number, beta: number): number {
    const level = this.levels[1]!;
    const { moves, child } = level;
    const count = listMoves(position, moves);
    // What answered the last line often answers this one.
    const first = Math.max(0, moves.indexOf(level.lastBest)) % count;
    let best = -Infinity;
    for (let tried = 0; tried < count && best < beta; tried++) {
      const move = moves[(first + tried) % count]!;
      play(position, move, deck, top, child);
      const score = -this.evaluation.score(child);
      if (score <= best) continue;
      best = score;
      level.lastBest = move;
    }
    return best;
  }

  private search(
    position: Position,
    deck: Int32Array,
    top: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const { moves, scores, child } = this.levels[depth]!;
    const count = listMoves(position, moves);
    for (let index = 0; index < count; index++) {
      play(position, moves[index]!, deck, top, child);
      scores[index] = -this.evaluation.score(child);
    }
    let best = -Infinity;
    for (let tried = 0; tried < BEAM && best < beta; tried++) {
      let pick = 0;
      for (let index = 1; index < count; index++) if (scores[index]! > scores[pick]!) pick = index;
      scores[pick] = -Infinity;
      best = Math.max(
        best,
        this.follow(position, moves[pick]!, deck, top, depth, Math.max(alpha, best), beta),
      );
    }
    return best;
  }
}
