import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Board } from '@main/bots/generals/engine/board';
import { NOBODY } from '@main/bots/generals/engine/cards';
import { MoveList, type Move } from '@main/bots/generals/engine/moves';
import { installOnDemand } from '../../on-demand';
import { PUBLISHED } from './match';

export const VERSION = '0.50.2';

/** A board as the plain JSON that boardgame.io wants. */
type Plain = Pick<Board, 'mover' | 'side' | 'winner' | 'led' | 'firstRecruit' | 'secondRecruit'> & {
  cells: number[];
};

interface State {
  G: Plain;
}
interface Action {
  payload: { args: [Move] };
}
interface Library {
  ProcessGameConfig(game: object): object;
  InitializeGame(options: { game: object; numPlayers: number }): State;
  CreateGameReducer(options: { game: object }): (state: State, action: object) => State;
  MCTSBot: new (options: object) => { play(state: State, player: string): Promise<{ action: Action }> };
}

export interface HostedGame {
  board(): Board;
  play(move: Move): void;
  /** MCTSBot's choice at its default settings. It reads both Paratroopers, and the seed of the coming draws. */
  ask(): Promise<Move>;
}

const toPlain = ({ cells, rules, ...rest }: Board): Plain => ({ ...rest, cells: Array.from(cells) });

function toBoard({ cells, ...rest }: Plain, board: Board): Board {
  board.cells.set(cells);
  return Object.assign(board, rest);
}

function loadLibrary(): Library {
  // Outside production it checks every state for what JSON cannot hold, which would slow the bot unfairly.
  process.env.NODE_ENV = 'production';
  const folder = join(installOnDemand('boardgame.io', VERSION), 'dist', 'cjs');
  const require = createRequire(import.meta.url);
  return { ...require(join(folder, 'internal.js')), ...require(join(folder, 'ai.js')) } as Library;
}

/** Runs a dealt game inside boardgame.io, on our packed rules so that they cost its bot as little as possible. */
export function hostGame(opening: Board, seed: number): HostedGame {
  const library = loadLibrary();
  const scratch = new Board(PUBLISHED.rules);
  const list = new MoveList('all');
  const game = library.ProcessGameConfig({
    seed,
    disableUndo: true,
    setup: () => toPlain(opening),
    turn: { maxMoves: 1 },
    moves: {
      play: ({ G, random }: State & { random: { Number(): number } }, move: Move) =>
        toPlain(
          toBoard(G, scratch)
            .play(move)
            .refill({ next: () => random.Number() }),
        ),
    },
    endIf: ({ G }: State) => (G.winner === NOBODY ? undefined : { winner: String(G.winner) }),
  });
  const enumerate = (G: Plain) =>
    list
      .fill(toBoard(G, scratch))
      .toArray()
      .map((move) => ({ move: 'play', args: [move] }));
  const bot = new library.MCTSBot({ game, enumerate, seed });
  const reduce = library.CreateGameReducer({ game });
  let state = library.InitializeGame({ game, numPlayers: 2 });

  return {
    board: () => toBoard(state.G, new Board(PUBLISHED.rules)),
    play(move) {
      const payload = { type: 'play', args: [move], playerID: String(state.G.mover) };
      state = reduce(state, { type: 'MAKE_MOVE', payload });
    },
    ask: async () => (await bot.play(state, String(state.G.mover))).action.payload.args[0],
  };
}
