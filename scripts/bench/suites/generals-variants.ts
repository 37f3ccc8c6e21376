import { NOBODY } from '@main/bots/generals/engine/cards';
import { PLAYERS } from '@main/bots/generals/players';
import type { Options } from '@shared/games/generals/contract';
import { rulesFor } from '@shared/games/generals/sides';
import { range } from '@shared/lists';
import { seedFrom } from '@shared/random';
import { countWins, playGame, type GameRecord } from '../generals/match';
import { median, percent, shareWithInterval } from '../statistics';
import type { Suite } from '../suite';

const VARIANTS: [string, number, Partial<Options>][] = [
  ['Published rules', 2, {}],
  ['Fair Start', 2, { fairStart: true }],
  ['Airdrop', 2, { airdrop: true }],
  ['Last Stand', 2, { lastStand: true }],
  ['Two against two', 4, {}],
  ['Two against two, Fair Start', 4, { fairStart: true }],
  ['Three players', 3, {}],
  ['Three players, Fair Start', 3, { fairStart: true }],
];

/** With no nodes to search, the general plays the network's first choice. */
const budget = { nodes: 0 };

const suite: Suite = ({ full, games = full ? 2000 : 300, seed }) => {
  const duels = Math.ceil(games / 5);
  console.log(`${games} games between generals that do not search; the last column has ${duels} games\n`);
  console.log(
    '| Rules | Wins, starter first | Draws | Median turns | Paratrooper finishes | Wins against two-ply |',
  );
  console.log(`|${'---|'.repeat(6)}`);
  for (const [name, seatCount, options] of VARIANTS) {
    const table = { rules: rulesFor(seatCount, options), fairStart: options.fairStart ?? false };
    const sides = range(table.rules.sideCount);
    const generals = sides.map(() => PLAYERS.general);
    const records = range(games).map((game) => playGame(table, generals, budget, seedFrom(seed, name, game)));
    const share = (test: (record: GameRecord) => boolean): string =>
      percent(records.filter(test).length / games);
    const wins = countWins(PLAYERS.general, PLAYERS['two-ply'], { games: duels, seed, budget, table });
    const cells = [
      name,
      sides.map((side) => share(({ winner }) => winner === side)).join(' / '),
      share(({ winner }) => winner === NOBODY),
      median(records.map(({ turns }) => turns)),
      share(({ paratrooperFinish }) => paratrooperFinish),
      shareWithInterval(wins, duels),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
};

export default suite;
