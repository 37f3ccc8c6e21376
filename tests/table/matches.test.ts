import { expect, it } from 'vitest';
import { matchScore } from '@shared/series';
import { startHost } from '../support/host';
import { bot } from '../support/occupants';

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
