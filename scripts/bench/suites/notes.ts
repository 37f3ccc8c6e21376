import { readFileSync } from 'node:fs';
import { writeChain } from '@main/bots/theory/chain';
import { hear } from '@main/bots/theory/hearing';
import { widen } from '@main/bots/theory/notes/widen';
import { stepBetween } from '@main/bots/theory/step';
import { inlineThinker } from '@main/bots/thinker';
import { addressForTables } from '@main/model/ollama/address';
import { consultOnce } from '@main/model/once';
import { projectPath } from '@main/resources';
import { knowing } from '@main/words/knowledge';
import { jokeOf, stock } from '@main/words/routines';
import { gistOf } from '@main/words/sayings';
import { PERSONALITY_IDS } from '@shared/games/theory/bots';
import type { Fact } from '@shared/knowledge';
import { at, sum } from '@shared/lists';
import { createRandom } from '@shared/random';
import { dealTask } from '../../theory/deal';
import { median, percent } from '../statistics';
import type { Suite } from '../suite';

const WIDENING_MS = 10 * 60_000;

/** Model-written, and never tuned on: a name, its note, an entry in the note's own words, and one that only hints at it. */
const PEOPLE = readFileSync(projectPath('scripts', 'theory', 'people.tsv'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'))
  .map(([text = '', note = '', direct = '', oblique = '']) => ({ text, note, direct, oblique }));

const shareOf = (results: boolean[]): string => percent(results.filter(Boolean).length / results.length);
const stemsOf = (text: string): string[] => gistOf(text).split(' ');

/** Each person is an accomplice in a list by each personality. */
function measureLists(facts: Fact[], seed: number) {
  const random = createRandom(seed);
  const lists = PEOPLE.flatMap(({ text, note }, index) => {
    const dealt = dealTask(createRandom(seed + index));
    const task = { ...dealt, accomplices: dealt.accomplices.with(0, text) };
    const links = facts[index]?.links ?? [];
    const isNoted = (entry: string) =>
      stemsOf(entry).some((stem) => stemsOf(note).includes(stem)) ||
      links.some((link) => jokeOf(link) === jokeOf(entry));
    return PERSONALITY_IDS.map((id) => {
      const started = performance.now();
      const words = writeChain(id, task, random);
      const place = words.indexOf(text);
      const sides = [place - 1, place + 1].map((side) => isNoted(at(words, side)));
      const jokes = words.filter(
        (entry) => stock().wordOf(entry) === undefined && stock().firstWith(jokeOf(entry)),
      );
      return { sides, jokes: jokes.length, ms: performance.now() - started };
    });
  });
  return {
    'list goes through the note': shareOf(lists.map(({ sides }) => sides.some(Boolean))),
    'on both sides': shareOf(lists.map(({ sides }) => sides.every(Boolean))),
    'routines a list': (sum(lists.map(({ jokes }) => jokes)) / lists.length).toFixed(1),
    'median ms': median(lists.map(({ ms }) => ms)).toFixed(0),
  };
}

function measureVoters() {
  const follows = (from: string, to: string) => stepBetween(hear(from), hear(to)).followed;
  const strangers = PEOPLE.flatMap(({ text }) =>
    PEOPLE.flatMap((other) =>
      other.text === text ? [] : [other.direct, other.oblique].map((entry) => follows(text, entry)),
    ),
  );
  return {
    'follows the note’s words': shareOf(PEOPLE.map(({ text, direct }) => follows(text, direct))),
    'follows a hint': shareOf(PEOPLE.map(({ text, oblique }) => follows(text, oblique))),
    'follows someone else’s': shareOf(strangers),
  };
}

async function widened(model: string, facts: Fact[]): Promise<Fact[]> {
  const { address } = addressForTables('', process.env.OLLAMA_HOST);
  const wide: Fact[] = [];
  for (const fact of facts) {
    const { result, fault } = await consultOnce(address, model, WIDENING_MS, ({ ask }) =>
      widen(ask, inlineThinker, fact),
    );
    if (fault) throw fault;
    console.log(`${fact.text} (${fact.note}): ${result.join(', ')}`);
    wide.push({ ...fact, links: result });
  }
  return wide;
}

const notes: Suite = async ({ models, seed }) => {
  const noted = PEOPLE.map(({ text, note }) => ({ text, note, links: [] }));
  const conditions: Record<string, Fact[]> = { 'no notes': [], notes: noted };
  for (const model of models) conditions[`widened by ${model}`] = await widened(model, noted);
  for (const [name, facts] of Object.entries(conditions))
    console.log(
      name,
      knowing(facts, () => ({ ...measureLists(facts, seed), ...measureVoters() })),
    );
};

export default notes;
