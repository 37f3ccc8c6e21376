import { createRandom, seedFrom, type Random } from '@shared/random';
import type { Player } from './protocol';
import { playGame } from './referee';

/** Makes a fresh player for each game. */
export type Entrant = (random: Random) => Player;

export interface Tally {
  wins: number;
  /** Milliseconds from each view to its turn. */
  times: number[];
}

function timed(player: Player, times: number[]): Player {
  return {
    ...player,
    async move(view) {
      const started = performance.now();
      const turn = await player.move(view);
      times.push(performance.now() - started);
      return turn;
    },
  };
}

/** Plays each deal twice, with the seats swapped. */
export async function playMatch(
  one: Entrant,
  other: Entrant,
  games: number,
  seed: number,
): Promise<[Tally, Tally]> {
  const tallies: [Tally, Tally] = [
    { wins: 0, times: [] },
    { wins: 0, times: [] },
  ];
  for (let game = 0; game < games; game++) {
    const first = timed(one(createRandom(seedFrom(seed, 'one', game))), tallies[0].times);
    const second = timed(other(createRandom(seedFrom(seed, 'other', game))), tallies[1].times);
    const deal = createRandom(seedFrom(seed, 'deal', game >> 1));
    const winner = await (game % 2 ? playGame(second, first, deal) : playGame(first, second, deal));
    if (winner) tallies[winner === first ? 0 : 1].wins++;
  }
  return tallies;
}
