import { expect, it } from 'vitest';
import { GAME_IDS } from '@shared/games/types';
import { standInFor } from '@shared/party';
import { connect, startHost } from '../support/host';
import { bot, person } from '../support/occupants';

const early = bot('random', 'Early');
const late = person('Latecomer');

/** A person takes a bot's seat once it has handed in its list, before that is read. */
async function takenOver() {
  const { screen } = startHost();
  const occupants = [person('Ann'), early, bot('random', 'Other')];
  const id = await screen.sit({ game: 'theory', occupants, options: { firstArchitect: 0 } });
  await screen.move();
  await screen.until(({ view }) => view.waiting.length === 1);
  await screen.must('table.seat', { id, seat: 1, occupant: late });
  await screen.must('table.seat', { id, seat: 0, occupant: standInFor('Ann') });
  await screen.watch(id, 1);
  return { screen, id };
}

it('credits a list to whoever wrote it, and a vote to whoever cast it', async () => {
  const { screen } = await takenOver();
  while (screen.latest().view.round.number === 1) await screen.move();
  const { log, seats } = screen.latest();
  expect(log.lines[0]).toContain('Ann is the Grand Architect');
  expect(log.lines).toContain('Early explains.');
  expect(log.lines.filter((line) => line.includes('Latecomer'))).toEqual([
    expect.stringMatching(/^Latecomer gives a token/),
    expect.stringMatching(/^Round 2\. Latecomer/),
  ]);
  expect(seats[1].authors).toEqual({ 'list:1': early, 'vote:1': late });
});

it('keeps the authors in the replay, in History, in a practice copy and on another computer', async () => {
  const { screen, id } = await takenOver();
  const { seats, step } = await screen.finish();
  const authorsIn = async (at, game) =>
    (await at.must('table.replay', { id: game, viewer: null })).flatMap(({ move }) =>
      move?.seat === 1 ? move.author.name : [],
    );
  const authors = await authorsIn(screen, id);
  expect([authors[0], authors[1], authors.at(-1)]).toEqual(['Early', 'Latecomer', 'Latecomer']);
  expect((await screen.must('history.list', { games: GAME_IDS })).games[0].authors[1]).toEqual(
    seats[1].authors,
  );
  expect(await authorsIn(screen, (await screen.must('table.playOn', { id, step })).id)).toEqual(authors);

  const elsewhere = startHost().screen;
  await elsewhere.must('history.import', { name: 'game', text: await screen.must('history.export', { id }) });
  expect(await authorsIn(elsewhere, id)).toEqual(authors);
});

it('remembers the bot of a seat that is lent, and makes the game practice', async () => {
  const { screen } = startHost();
  const general = bot('general', 'General Winter');
  const { id } = await screen.must('table.create', { game: 'generals', occupants: [person(), general] });
  await screen.must('table.seat', { id, seat: 0, occupant: person('Renamed') });
  expect((await screen.watch(id, null)).practice).toBe(false);
  await screen.must('table.seat', { id, seat: 1, occupant: late });
  expect(screen.latest()).toMatchObject({
    practice: true,
    seats: [{ formerBot: null }, { formerBot: general }],
  });
  await screen.must('table.seat', { id, seat: 1, occupant: general });
  expect(screen.latest().seats[1].formerBot).toBeNull();
});

it('tells every screen at a table that it was deleted', async () => {
  const { screen, host } = startHost();
  const id = await screen.sit({ game: 'scorpion', occupants: [person()] });
  await connect(host).must('table.delete', { id });
  expect(screen.events.at(-1)).toEqual({ event: 'tableGone', data: { id } });
});
