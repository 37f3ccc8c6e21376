import { expect, it } from 'vitest';
import { bots } from '@main/bots/theory';
import { lexicon } from '@main/words/lexicon';
import { stock } from '@main/words/routines';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { dealTask } from '../../../scripts/theory/deal';
import { startGame } from '../../games/theory/harness';
import { listView } from './contest';

const game = startGame(6);
game.arrange();

const jokes = new Set(stock().routines.map(({ entries }) => entries[0]));
/** A joke that is also a word of the graph may turn up as a plain step. */
const jokesIn = (words: string[]) =>
  words.filter((word) => jokes.has(word) && lexicon().find(word) === undefined);

function write(task, company, seat: number, seed: number, { past = [], recent = [] } = {}): string[] {
  const view = game.view(seat);
  const round = {
    ...view.round,
    conspiracy: { title: '', keywords: task.keywords },
    accomplices: task.accomplices.map((text) => ({ text })),
    culprits: task.culprits,
  };
  const situation = { draft: null, random: createRandom(seed), budget: {}, company, recent };
  return bots
    .decide(company[seat], { ...situation, view: { ...view, round, past, screen: { ...view.screen, task } } })
    .text.split('\n');
}

it.each([
  [['plain', 'punster', 'rambler', 'fan', 'scholar', 'paranoid']],
  [['punster', 'punster', null, 'punster', 'plain', 'plain']],
])('%j share neither an opening nor a joke, even with the same luck', (company) => {
  for (const seed of range(8)) {
    const task = dealTask(createRandom(seed));
    const lists = company.flatMap((id, seat) => (id ? [write(task, company, seat, seed)] : []));
    const openings = lists.map((words) => words[1]);
    expect([...new Set(openings)]).toEqual(openings);
    const told = lists.flatMap(jokesIn);
    expect(told.length).toBeGreaterThan(5);
    expect([...new Set(told)]).toEqual(told);
  }
});

it('tells no joke again within ten games, or within one, even on the same cards', () => {
  const task = dealTask(createRandom(1));
  const company = ['fan', null, null, null, null, null];
  const rounds = [];
  const told = range(11).flatMap((played) => {
    const recent = rounds
      .slice(1)
      .map((round, index) => (index % 2 ? { past: [round], round: { lists: [] } } : { past: [], round }));
    const words = write(task, company, 0, played, { past: rounds.slice(0, 1), recent });
    rounds.push({ lists: [listView(0, words, false, task)] });
    return jokesIn(words);
  });
  expect(told.length).toBeGreaterThan(22);
  expect([...new Set(told)]).toEqual(told);
});
