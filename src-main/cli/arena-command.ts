import { randomInt } from 'node:crypto';
import { Option, type Command } from 'commander';
import { GAME_IDS } from '@shared/games/types';
import type { ArenaPlan, ArenaResult } from './arena';
import { jsonObject, wholeNumber } from './arguments';

const PROGRESS_REPORTS = 20;

function describe(plan: ArenaPlan, result: ArenaResult): string {
  const width = Math.max(...plan.seats.map((bot) => bot.length));
  const rows = plan.seats.map((bot, entrant) => {
    const wins = result.wins[entrant] ?? 0;
    return `${bot.padEnd(width)}  ${String(wins).padStart(6)}  ${((100 * wins) / result.games).toFixed(1)}%`;
  });
  const { finished, games, draws, meanTurns } = result;
  const totals = `${finished} of ${games} games finished, ${draws} drawn, ${meanTurns.toFixed(1)} turns on average`;
  return [...rows, `${totals} (seed ${plan.seed})`].join('\n');
}

async function arena(flags: Omit<ArenaPlan, 'seed'> & { seed?: number; json: boolean }): Promise<void> {
  const plan = { ...flags, seed: flags.seed ?? randomInt(2 ** 31) };
  const every = Math.ceil(plan.games / PROGRESS_REPORTS);
  const { runArena } = await import('./arena');
  const result = await runArena(plan, (played) => {
    if (played % every === 0 || played === plan.games) console.error(`${played}/${plan.games} games`);
  });
  console.log(flags.json ? JSON.stringify(result) : describe(plan, result));
}

export function addArenaCommand(program: Command): void {
  program
    .command('arena')
    .description('let bots play each other; the seats rotate over each deal')
    .addOption(new Option('--game <id>', 'the game').choices(GAME_IDS).makeOptionMandatory())
    .requiredOption('--seats <bots>', 'one bot a seat, with commas between', (text) =>
      text.split(',').map((bot) => bot.trim()),
    )
    .requiredOption('--games <count>', 'how many games in all', wholeNumber(1))
    .option('--seed <number>', 'repeats the deals', wholeNumber(0))
    .option('--ms <time>', "thinking time a move (default: the bot's own pace)", wholeNumber(1))
    .option(
      '--nodes <count>',
      'bounds the search by work instead, so that a seeded run repeats',
      wholeNumber(1),
    )
    .option('--options <json>', "the game's options, such as house rules", jsonObject, {})
    .option('--json', 'print the result as one line of JSON', false)
    .action(arena);
}
