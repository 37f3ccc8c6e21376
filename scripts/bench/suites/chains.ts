import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeChain } from '@main/bots/theory/chain';
import { builtInDeck } from '@main/decks/built-in';
import { resourcePath } from '@main/resources';
import { lexicon } from '@main/words/lexicon';
import { GENRES, jokeOf, stock } from '@main/words/routines';
import { STARS } from '@shared/cards';
import { PERSONALITY_IDS } from '@shared/games/theory/bots';
import type { Task } from '@shared/games/theory/contract';
import { at, range, sum } from '@shared/lists';
import { createRandom, type Random } from '@shared/random';
import { CONTESTANTS, shareOfVotes } from '../../../tests/bots/theory/contest';
import { PARTY_LISTS } from '../../../tests/bots/theory/party';
import { dealTask } from '../../theory/deal';
import { readWordNet } from '../../lexicon/wordnet';
import { median, percent, percentile, shareWithInterval } from '../statistics';
import type { Suite } from '../suite';

const NOUN_TASKS = 300;

/** The lesser of clock time, which other programs inflate, and processor time, which Node's helper threads inflate. */
function timed<T>(work: () => T): { value: T; ms: number } {
  const [clock, processor] = [performance.now(), process.cpuUsage()];
  const value = work();
  const { user, system } = process.cpuUsage(processor);
  return { value, ms: Math.min(performance.now() - clock, (user + system) / 1000) };
}

const pairsOf = <T>(items: T[]): [T, T][] => items.slice(1).map((item, index) => [at(items, index), item]);
const speedOf = (times: number[]): string =>
  `median ${median(times).toFixed(0)} ms, 95% under ${percentile(times, 0.95).toFixed(0)} ms`;

function measureGraph(): void {
  const files = ['lexicon', 'routines', 'sayings'].flatMap((folder) =>
    readdirSync(resourcePath(folder)).map((file) => statSync(resourcePath(folder, file)).size),
  );
  const { value: graph, ms } = timed(lexicon);
  const first = timed(() => writeChain('punster', dealTask(createRandom(0)), createRandom(0)));
  console.log(
    `Graph: ${graph.size} words (${graph.sayable} sayable), ${graph.graph.target.length / 2} links, ${stock().routines.length} routines, ` +
      `${(sum(files) / 1e6).toFixed(1)} MB, loaded in ${ms.toFixed(0)} ms; the first chain then took ${first.ms.toFixed(0)} ms`,
  );
}

function measurePersonalities(count: number, random: Random): void {
  const graph = lexicon();
  const tasks = range(count).map(() => dealTask(random));
  const rows = PERSONALITY_IDS.map((id) => {
    const chains = tasks.map((task) => timed(() => writeChain(id, task, random)));
    // A joke that is also a word of the graph may be a plain step, so it is not counted.
    const told = chains
      .flatMap(({ value }) => value)
      .flatMap((entry) => (graph.find(entry) === undefined && stock().firstWith(jokeOf(entry))) || []);
    const perChain = (genre: string) =>
      Number((told.filter((routine) => routine.genre === genre).length / count).toFixed(1));
    const genres = Object.fromEntries(Object.values(GENRES).map((genre) => [genre, perChain(genre)]));
    const links = median(chains.map(({ value }) => value.length - 1));
    return [id, { links, ...genres, speed: speedOf(chains.map(({ ms }) => ms)) }];
  });
  console.log(`Per chain, over ${count} deals from the built-in decks:`);
  console.table(Object.fromEntries(rows));
}

function measureHardTasks(count: number, random: Random): void {
  const faces = builtInDeck('accomplice').flatMap((card) => card.faces);
  const starred = (index: number): Task => {
    const star = at(STARS, index % STARS.length);
    const { text, rhymes } = random.pick(faces.filter((face) => face.star === star));
    const task = dealTask(random);
    return { ...task, accomplices: task.accomplices.with(0, text), binding: { star, accomplice: 0, rhymes } };
  };
  const madeUp = () =>
    range(3)
      .map(() => random.pick([...'bdfgklmnprstvz']) + random.pick([...'aeiou']))
      .join('');
  const unknown = (): Task => ({
    keywords: [madeUp()],
    accomplices: [madeUp(), madeUp()],
    culprits: [madeUp()],
  });
  for (const [name, taskFor] of [
    ['With a star', starred],
    ['Four unknown words', unknown],
  ] as const) {
    const times = range(count)
      .map(taskFor)
      .map((task) => timed(() => writeChain(random.pick(PERSONALITY_IDS), task, random)).ms);
    console.log(`${name}: ${speedOf(times)}`);
  }
}

function measureVotes(count: number, random: Random): void {
  console.log(`Share of ${count} bots' votes against three bots' chains on the same cards (25% is even):`);
  for (const [name, words] of Object.entries(CONTESTANTS))
    console.log(`  ${name}: ${percent(shareOfVotes(words, count, random))}`);
}

function measurePartyVotes(count: number, random: Random): void {
  const results = PARTY_LISTS.map((list) => ({
    ...list,
    share: shareOfVotes(list.words, count, random, list.task),
  }));
  const summary = (lists: typeof results): string => {
    const shares = lists.map(({ share }) => share);
    const [least, most] = [Math.min(...shares), Math.max(...shares)].map(percent);
    return `${percent(sum(shares) / shares.length)} (${least} to ${most}) of ${shares.length}`;
  };
  const rowOf = (lists: typeof results) => ({
    'held out': summary(lists.filter(({ heldOut }) => heldOut)),
    'used for the weights': summary(lists.filter(({ heldOut }) => !heldOut)),
  });
  const honest = results.filter(({ worthy }) => worthy);
  const sorts = [...new Set(honest.map(({ sort }) => sort))];
  console.log(
    `Party lists on their own cards, ${count} votes each: mean share (least to most) of so many lists`,
  );
  console.table({
    ...Object.fromEntries(sorts.map((sort) => [sort, rowOf(honest.filter((list) => list.sort === sort))])),
    'all honest lists': rowOf(honest),
    'all bad lists': rowOf(results.filter(({ worthy }) => !worthy)),
  });
}

/** Only totals leave this function: the norms are for measuring, and nothing may be learned from their rows. */
function measureAgainstNorms(folder: string, random: Random): void {
  const rows = readFileSync(join(folder, 'eat.tsv'), 'utf8')
    .toLowerCase()
    .split('\n')
    .map((line) => line.split('\t'));
  const cues = new Set(rows.map(([cue = '']) => cue));
  const given = new Set(rows.flatMap(([cue, response]) => [`${cue}\t${response}`, `${response}\t${cue}`]));
  const { senses } = readWordNet();
  const nouns = [...cues].filter((cue) => cue.length > 2 && senses.get(cue)?.[0]?.synset.id.startsWith('n'));

  const chains = range(NOUN_TASKS).map(() => {
    const four = random.shuffled(nouns).slice(0, 4);
    const task = { keywords: four.slice(0, 1), accomplices: four.slice(1, 3), culprits: four.slice(3) };
    return timed(() => pairsOf(writeChain('plain', task, random).map((word) => word.toLowerCase())));
  });
  const links = chains.flatMap(({ value }) => value);
  const counted = links.filter((pair) => pair.every((word) => cues.has(word)));
  const human = counted.filter((pair) => given.has(pair.join('\t')));
  console.log(`plain, on ${NOUN_TASKS} tasks of four nouns drawn from the norms' cues:`);
  console.log(`  links that people gave: ${shareWithInterval(human.length, counted.length)}`);
  console.log(`  links that can be counted: ${percent(counted.length / links.length)}`);
  console.log(
    `  median chain: ${median(chains.map(({ value }) => value.length))} links; ${speedOf(chains.map(({ ms }) => ms))}`,
  );
}

const suite: Suite = ({ norms, full, seed }) => {
  measureGraph();
  measurePersonalities(full ? 300 : 60, createRandom(seed));
  measureHardTasks(full ? 300 : 90, createRandom(seed));
  measureVotes(full ? 1200 : 120, createRandom(seed));
  measurePartyVotes(full ? 1200 : 120, createRandom(seed));
  if (norms) measureAgainstNorms(norms, createRandom(seed));
  else console.log('Give --norms to compare links with human associations.');
};

export default suite;
