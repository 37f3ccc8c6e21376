import { NOBODY } from '@main/bots/generals/engine/cards';
import { deal } from '@main/bots/generals/engine/deal';
import { PLAYERS } from '@main/bots/generals/players';
import { TURN_LIMIT } from '@shared/games/generals/sides';
import { createRandom, seedFrom } from '@shared/random';
import { hostGame, VERSION, type HostedGame } from '../generals/boardgame-io';
import { PUBLISHED } from '../generals/match';
import { cpuMs, timed } from '../generals/stopwatch';
import { Witness } from '../generals/witness';
import { shareWithInterval } from '../statistics';
import type { Suite } from '../suite';

const { rules } = PUBLISHED;
const TIME_SHARE = 1 / 100;

function openGame(seed: number, generalSeat: number): HostedGame {
  const luck = createRandom(seed);
  const keep = (offer: number[], seat: number): number =>
    seat === generalSeat ? PLAYERS.general.keep(offer, rules) : PLAYERS.greedy.keep(offer);
  return hostGame(deal(rules, luck, keep), seed);
}

const suite: Suite = async ({ full, games = 50, seed }) => {
  if (!full)
    return console.log("The match with boardgame.io's MCTSBot is slow, so it runs only with --full.");
  console.log(
    `boardgame.io ${VERSION} MCTSBot at 1,000 iterations. It sees the hidden cards; the general does not.`,
  );
  const general = timed(PLAYERS.general);
  const random = createRandom(seed);
  const spent = { ms: 0, turns: 0 };
  const ask = async (game: HostedGame): Promise<number> => {
    const start = cpuMs();
    const move = await game.ask();
    spent.ms += cpuMs() - start;
    spent.turns++;
    return move;
  };

  let wins = 0;
  for (let played = 0; played < games; played++) {
    // The general moves second in the first game, so that there is a time to take a share of.
    const seat = 1 - (played % 2);
    const game = openGame(seedFrom(seed, 'mcts', Math.floor(played / 2)), seat);
    const witness = new Witness();
    for (let turn = 0; turn < TURN_LIMIT && game.board().winner === NOBODY; turn++) {
      const board = game.board();
      const budget = { ms: (TIME_SHARE * spent.ms) / spent.turns };
      const move = board.mover === seat ? general.move(witness.tell(board), random, budget) : await ask(game);
      witness.note(board, move);
      game.play(move);
    }
    if (game.board().winner === seat) wins++;
    console.error(`${wins} of ${played + 1}`);
  }
  console.log(`The general won ${wins} of ${games}: ${shareWithInterval(wins, games)}, target 98%`);
  console.log(
    `CPU a turn: MCTSBot ${(spent.ms / spent.turns).toFixed(0)} ms, the general ${general.meanCpuMs().toFixed(1)} ms`,
  );
};

export default suite;
