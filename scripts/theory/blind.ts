// Measures wit with written lists and a blind reader: npx tsx scripts/theory/blind.ts COMMAND …
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { judge } from '@main/bots/theory/merit';
import { personalityOf } from '@main/bots/theory/personalities';
import { readEntries } from '@main/bots/theory/reading';
import { chooseVote } from '@main/bots/theory/vote';
import { checkWords } from '@main/games/theory/check-list';
import { PERSONALITY_IDS } from '@shared/games/theory/bots';
import { at, range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { listView } from '../../tests/bots/theory/contest';
import { percent, shareWithInterval } from '../bench/statistics';
import { readCases, SORTS } from './cases';
import { dealTask } from './deal';
import { writePairs } from './pairs';
import { listsAtTable } from './table';

const USAGE = `deal SEED COUNT             prints deals, one a line, for a writer to fill with lists
voters LISTS                how the voters rank the witty, dull and hollow lists of that file
pair LISTS SEED SHEET KEY   writes a sheet of unmarked pairs, a bot's list and a witty one, and its key
score KEY VOTES             scores a reader's votes, one a line: "1 A"`;

const VOTES_PER_VOTER = 10;
const BOTS_AT_TABLE = 3;
const CONTESTS = [
  ['dull', 'hollow'],
  ['witty', 'hollow'],
  ['witty', 'dull'],
] as const;
const keySchema = z.array(z.object({ bot: z.string(), side: z.enum(['A', 'B']) }));

const shareOf = (results: boolean[]): string => percent(results.filter(Boolean).length / results.length);

function deal(seed: string, count: string): void {
  const random = createRandom(Number(seed));
  for (let left = Number(count); left > 0; left--)
    console.log(JSON.stringify({ round: dealTask(random), witty: [], dull: [], hollow: [] }));
}

function voters(file: string): void {
  const cases = readCases(file);
  const random = createRandom(1);
  const panel = PERSONALITY_IDS.map((id) => personalityOf(id));
  const read = (sort: (typeof SORTS)[number]) =>
    cases.map((each) => readEntries(checkWords(each[sort], each.round).entries));
  console.log(`${cases.length} deals, six voters`);
  for (const [better, worse] of CONTESTS) {
    const rivals = read(worse);
    const byMerit = read(better).flatMap((reading, index) =>
      panel.map((voter) => judge(reading, voter).score > judge(at(rivals, index), voter).score),
    );
    const byVote = cases.flatMap((each) => {
      const lists = [better, worse].map((sort, seat) => listView(seat, each[sort], false, each.round));
      return panel.flatMap((voter) =>
        range(VOTES_PER_VOTER).map(() => chooseVote(lists, voter, random).for === 0),
      );
    });
    console.log(`${better} over ${worse}: ${shareOf(byVote)} of votes, ${shareOf(byMerit)} by merit alone`);
  }
  for (const sort of SORTS)
    console.log(
      `${sort} steps followed: ${shareOf(read(sort).flatMap(({ steps }) => steps.map((step) => step.followed)))}`,
    );
}

/** The personalities take turns, each at a table with two other bots, so it has only its share of the jokes. */
function pair(file: string, seed: string, sheetFile: string, keyFile: string): void {
  const random = createRandom(Number(seed));
  const pairs = readCases(file).map(({ round, witty }, index) => {
    const bot = at(PERSONALITY_IDS, index % PERSONALITY_IDS.length);
    const others = random.shuffled(PERSONALITY_IDS.filter((id) => id !== bot)).slice(0, BOTS_AT_TABLE - 1);
    return { bot, task: round, words: at(listsAtTable([bot, ...others], round, random), 0), rival: witty };
  });
  writePairs(pairs, random, sheetFile, keyFile);
}

function score(keyFile: string, votesFile: string): void {
  const lines = readFileSync(votesFile, 'utf8').matchAll(/^\s*(\d+)\W+([AB])\b/gm);
  const votes = new Map(Array.from(lines, ([, number, side]) => [Number(number), side]));
  const results = keySchema.parse(JSON.parse(readFileSync(keyFile, 'utf8'))).map(({ bot, side }, index) => {
    if (!votes.has(index + 1)) throw new Error(`There is no vote for pair ${index + 1}.`);
    return { bot, won: votes.get(index + 1) === side };
  });
  for (const id of [undefined, ...PERSONALITY_IDS]) {
    const own = results.filter(({ bot }) => bot === (id ?? bot));
    const won = own.filter((result) => result.won).length;
    console.log(
      `${id ?? 'All bots'}: ${won} of ${own.length}${id ? '' : `, ${shareWithInterval(won, own.length)}`}`,
    );
  }
}

const commands: Record<string, (...values: string[]) => void> = { deal, voters, pair, score };
const [name = '', ...values] = process.argv.slice(2);
const command = commands[name];
if (command?.length === values.length) command(...values);
else {
  console.error(USAGE);
  process.exitCode = 2;
}
