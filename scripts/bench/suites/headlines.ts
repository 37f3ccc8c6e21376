import { statSync } from 'node:fs';
import { join } from 'node:path';
import { termOf } from '@main/bots/scorpion/terms';
import { verdictOn } from '@main/bots/scorpion/verdict';
import { resourcePath } from '@main/resources';
import { rateHeadline } from '@main/words/headlines/editor';
import { lookUp } from '@main/words/headlines/lexicon';
import { shippedUsage } from '@main/words/headlines/usage';
import { BOTS } from '@shared/games/scorpion/bots';
import { SIZES } from '@shared/games/scorpion/constants';
import { at, maxBy, range, sum } from '@shared/lists';
import { createRandom } from '@shared/random';
import { disorder, readExamples, readHeadlines } from '../../headlines/examples';
import { playSquare } from '../../headlines/play';
import { median, percent, percentile, shareWithInterval } from '../statistics';
import type { Suite } from '../suite';

const mean = (values: readonly number[]): number => sum(values) / values.length;

function timed(work: () => unknown): string {
  const started = performance.now();
  work();
  return `${(performance.now() - started).toFixed(0)} ms`;
}

function reportLoading(): void {
  const bytes = sum(
    ['lexicon.tsv', 'usage.json', 'ear.tsv', 'traits.tsv'].map(
      (file) => statSync(resourcePath('headlines', file)).size,
    ),
  );
  console.log(
    `Resources: ${(bytes / 1e6).toFixed(2)} MB, loaded in ${timed(() => [lookUp('news'), shippedUsage()])}`,
  );
  console.log(`First rating after that: ${timed(() => rateHeadline(['Gopher', 'Scam']))}`);
  console.log(`First turn after that: ${at(playSquare(['default'], 0).turnMs, 0).toFixed(0)} ms`);
}

/** A tie counts against the editor. */
function reportShuffles(name: string, headlines: readonly string[][], seed: number): void {
  const random = createRandom(seed);
  const real = headlines.map((words) => rateHeadline(words).sense);
  const shuffled = headlines.map((words) => rateHeadline(disorder(words, random)).sense);
  const wins = real.filter((sense, index) => sense > at(shuffled, index)).length;
  console.log(
    `${name}: preferred to a shuffle ${shareWithInterval(wins, real.length)} of ${real.length};`,
    `median sense ${median(real).toFixed(2)} against ${median(shuffled).toFixed(2)}`,
  );
}

function reportBots(games: number, seed: number): void {
  const rows = BOTS.map(({ id }) => {
    const views = range(games).map((game) => playSquare([id, id], seed + game).view);
    const kinds = views.flatMap(({ grid }) =>
      grid.filter(({ kind }) => kind === 'trivia').map((card) => termOf(card).kind),
    );
    const shareOf = (kind: string): number => kinds.filter((other) => other === kind).length / kinds.length;
    const favourite = maxBy([...new Set(kinds)], shareOf);
    const score = Number(mean(views.map((view) => verdictOn(view).score)).toFixed(1));
    return [
      id,
      { 'mean team score': score, 'favourite answers': `${favourite} ${percent(shareOf(favourite))}` },
    ];
  });
  console.log(`${games} squares of 5×5 for each bot, on the same deals:`);
  console.table(Object.fromEntries(rows));
}

function spread(times: readonly number[]): string {
  const [typical, slow, worst] = [0.5, 0.95, 1].map((share) => percentile(times, share).toFixed(0));
  return `median ${typical} ms, 95th percentile ${slow} ms, slowest ${worst} ms of ${times.length}`;
}

function reportTurns(games: number, seed: number): void {
  for (const size of SIZES) {
    const played = range(games).map((game) => playSquare(['default'], seed + game, { size }));
    console.log(`A turn on ${size}×${size}: ${spread(played.flatMap(({ turnMs }) => turnMs))}`);
    console.log(`  in processor time: ${spread(played.flatMap(({ turnCpuMs }) => turnCpuMs))}`);
  }
}

const suite: Suite = ({ norms, full, games = full ? 50 : 10, seed }) => {
  reportLoading();
  reportShuffles('Held-out examples', readExamples().heldOut, seed);
  if (norms) reportShuffles('Real headlines', readHeadlines(join(norms, 'headlines.txt')), seed);
  else console.log('Real headlines: not measured; pass --norms');
  reportTurns(games, seed);
  reportBots(games, seed);
};
export default suite;
