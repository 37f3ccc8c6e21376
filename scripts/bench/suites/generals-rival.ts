import { existsSync } from 'node:fs';
import { sum } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import { enginePlayer, withEngine } from '../rival/engine-client';
import { playMatch, type Entrant, type Tally } from '../rival/match';
import { milliseconds, Rival } from '../rival/player';
import { train } from '../rival/training';
import { percentile, shareWithInterval } from '../statistics';
import type { Suite } from '../suite';

const CLI = 'out/main/cli.js';
const MS = 10;

const FULL = { training: 60_000, twoPly: 1000, general: 2000 };
const SAMPLE = { training: 10_000, twoPly: 60, general: 60 };

const count = (value: number): string => value.toLocaleString('en-US');

function describeTimes(times: number[]): string {
  const [mean, high, slowest] = [
    sum(times) / times.length,
    percentile(times, 0.99),
    percentile(times, 1),
  ].map((ms) => `${ms.toFixed(2)} ms`);
  return `mean ${mean}, 99th percentile ${high}, slowest ${slowest}, over ${count(times.length)} moves`;
}

function printWins(pairing: string, games: number, own: Tally, other: Tally): void {
  const record = `${count(own.wins)} won, ${count(other.wins)} lost, ${count(games - own.wins - other.wins)} drawn`;
  console.log(`${pairing}: ${shareWithInterval(own.wins, games)} of ${count(games)} games; ${record}`);
}

const suite: Suite = async ({ full, games, seed }) => {
  if (!existsSync(CLI)) return console.log('Skipped: run `npm run build` first.');
  if (games !== undefined && !(Number.isInteger(games) && games > 0))
    throw new Error('--games must be a whole number above 0');
  const size = full ? FULL : SAMPLE;

  const started = performance.now();
  const learning = createRandom(seedFrom(seed, 'training'));
  const trained = new Rival(train(size.training, learning), learning);
  const seconds = ((performance.now() - started) / 1000).toFixed(0);
  console.log(`The rival learned from ${count(size.training)} games against itself, in ${seconds} s`);
  if (!full) console.log('That makes it weaker than it is with --full');
  console.log(`${MS} ms a move each, seats swapped on each deal; a draw is not a win; 95% intervals`);

  await withEngine(CLI, async (ask) => {
    const rival: Entrant = (random) => trained.player(milliseconds(MS), random);

    async function meet(bot: string, total: number, headline: 'rival' | 'bot'): Promise<void> {
      const entrant: Entrant = (random) => enginePlayer(ask, bot, MS, random);
      const [ours, theirs] = await playMatch(rival, entrant, total, seedFrom(seed, bot));
      if (headline === 'rival') printWins(`rival against ${bot}`, total, ours, theirs);
      else printWins(`${bot} against the rival`, total, theirs, ours);
      console.log(`  The rival's moves: ${describeTimes(ours.times)}`);
      console.log(`  The engine's round trips: ${describeTimes(theirs.times)}`);
    }

    await meet('two-ply', games === undefined ? size.twoPly : Math.ceil(games / 20), 'rival');
    await meet('general', games ?? size.general, 'bot');
  });
};

export default suite;
