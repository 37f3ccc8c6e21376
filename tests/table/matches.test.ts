import { expect, it } from 'vitest';
import { matchScore } from '@shared/series';
import { startHost } from '../support/host';
import { bot, person } from '../support/occupants';

it.each([
  [2, [[0]], []],
  [2, [[0], [0]], [0]],
  [2, [[0], [1]], []],
  [2, [[0], [], [1]], []],
  [2, [[0], [], [1], [1]], [1]],
  [2, [[], [], [1]], [1]],
  [3, [[0], [1], [2]], []],
  [
    4,
    [
      [1, 3],
      [1, 3],
    ],
    [1, 3],
  ],
])('decides a best of three among %i seats after %j for %j', (seats, winners, champions) => {
  expect(matchScore({ kind: 'bestOf', games: 3, winners }, seats, null).champions).toEqual(champions);
});

async function twoGames(series) {
  const { screen } = startHost();
  const id = await screen.sit(
    { game: 'generals', occupants: [bot('greedy', 'A'), bot('random', 'B')], series },
    null,
  );
  const first = await screen.finish();
  await screen.watch((await screen.must('table.next', { id })).id, null);
  return [first, await screen.finish()];
}

it('carries the score into the next game of a match, which the other player starts', async () => {
  const [first, second] = await twoGames({ kind: 'bestOf', games: 3 });
  expect(second.series.winners).toEqual([first.outcome.winners]);
  expect(second.view.starter).toBe(1 - first.view.starter);
});

it('sends the loser to the back of the queue when the winner stays on', async () => {
  const [first, second] = await twoGames({
    kind: 'winnerStays',
    queue: [bot('random', 'C'), bot('random', 'D')],
  });
  const [winner] = first.outcome.winners;
  expect(second.seats[winner].occupant).toEqual(first.seats[winner].occupant);
  expect(second.seats[1 - winner].occupant.name).toBe('C');
  expect(second.series.queue.map(({ name }) => name)).toEqual(['D', first.seats[1 - winner].occupant.name]);
});

async function afterGameOne(series, occupants = [person(), bot('random')]) {
  const started = startHost();
  const id = await started.screen.sit({ game: 'generals', occupants, series });
  return { ...started, id, ending: await started.screen.finish() };
}

it('lists a match between two games, also after a restart, and deals its next game once', async () => {
  const { host, home, id, ending } = await afterGameOne({ kind: 'bestOf', games: 3 });
  await host.close();
  const { screen } = startHost({ home });
  expect(await screen.must('table.list')).toMatchObject([
    { id, betweenGames: true, outcome: ending.outcome },
  ]);

  const next = () => screen.must('table.next', { id });
  const [first, second] = await Promise.all([next(), next()]);
  expect([second, await next()]).toEqual([first, first]);
  expect((await screen.must('table.list')).map((table) => table.id)).toEqual([first.id]);
});

it('does not list a match that is decided, ended or deleted', async () => {
  const decided = await afterGameOne({ kind: 'bestOf', games: 3, winners: [[0], [1]] });
  const ended = await afterGameOne({ kind: 'bestOf', games: 3 });
  await ended.screen.must('table.endMatch', { id: ended.id });
  await ended.screen.must('table.leave');
  await ended.screen.watch(ended.id, 0);
  const deleted = await afterGameOne({ kind: 'bestOf', games: 3 });
  await deleted.screen.must('table.delete', { id: deleted.id });
  for (const { screen } of [decided, ended, deleted]) expect(await screen.must('table.list')).toEqual([]);
});

it('skips guests who have left when the winner stays on', async () => {
  const queue = ['Gone', 'Here'].map((name) => ({ kind: 'guest', name }));
  const { screen, id, ending } = await afterGameOne({ kind: 'winnerStays', queue });
  const loser = 1 - ending.outcome.winners[0];
  const next = await screen.watch((await screen.must('table.next', { id, without: ['Gone'] })).id, null);
  expect(next.seats[loser].occupant.name).toBe('Here');
  expect(next.series.queue).toEqual([ending.seats[loser].occupant]);
});
