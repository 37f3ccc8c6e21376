import { describe, expect, it } from 'vitest';
import { afterGame, standingOf, STARTER_POINTS } from '@main/profiles/rating';
import { LADDER } from '@shared/games/generals/ladder';
import { UNRATED } from '@shared/glicko';
import { PAIRINGS, ratingErrors, shareWithin } from '../../scripts/bench/profiles/simulation';
import { bot, person } from '../support/occupants';
import { household, myTurn } from './support';

describe('a rated game', () => {
  it('moves the rating by the change that it announced, and is there after a restart', async () => {
    const { screen, play, standing, host, home } = household();
    const id = await play();
    const stake = await screen.must('profiles.stake', { table: id });
    expect(stake).toMatchObject({ isDecided: true, rating: 1500 + stake.change });
    expect(stake.change > 0).toBe(screen.latest().outcome.winners.includes(0));
    const before = await standing();
    expect(before).toMatchObject({ rating: stake.rating, games: 1, provisional: true });
    await host.close();
    expect(await household({ home }).standing()).toEqual(before);
  });

  it('is named as pending and listed as rated from the first turn, until it is decided', async () => {
    const { screen, deal, begin, hint, standing } = household();
    const listed = async (id) => (await screen.must('table.list')).find((table) => table.id === id).rated;
    const untouched = await deal();
    expect([(await standing()).pending, await listed(untouched)]).toEqual([undefined, undefined]);
    const id = await begin();
    expect([(await standing()).pending, await listed(id)]).toEqual([{ id, bot: 'recruit' }, 'bound']);
    await hint(id);
    expect([(await standing()).pending, await listed(id)]).toEqual([undefined, 'resigned']);
  });

  it.each([
    ['a house rule', { options: { airdrop: true } }],
    ['a tutorial', { tutorial: true }],
    ['a chosen seed', { seed: 4 }],
    ['the player’s wish', { rated: false }],
    ['a visitor', { occupants: [{ ...person(), profile: null }, bot('recruit')] }],
    ['a bot that is not on the ladder', { occupants: [person(), bot('random')] }],
  ])('is not one with %s, and nor is its rematch', async (_what, setup) => {
    const { screen, play, standing } = household();
    const id = await play(setup);
    expect(screen.latest().rated).toBeUndefined();
    expect((await standing()).games).toBe(0);
    if ('tutorial' in setup) return;
    expect((await screen.watch((await screen.must('table.next', { id })).id, 0)).rated).toBeUndefined();
  });
});

describe('walking out', () => {
  const ways = {
    'a hint': ({ hint }, id) => hint(id),
    'an undo': ({ screen }, id) => screen.must('table.undo', { id, step: screen.latest().step }),
    'handing the seat to a bot': ({ screen }, id) =>
      screen.must('table.seat', { id, seat: 0, occupant: bot('general') }),
    'handing the seat to a visitor': ({ screen }, id) =>
      screen.must('table.seat', { id, seat: 0, occupant: { ...person('Gran'), profile: null } }),
    'changing the opponent': ({ screen }, id) =>
      screen.must('table.seat', { id, seat: 1, occupant: bot('random') }),
    'discarding it': ({ screen }, id) => screen.must('table.delete', { id }),
  };

  it.each(Object.keys(ways))('by %s costs what was announced, for good', async (way) => {
    const home = household();
    const id = await home.begin();
    expect(home.screen.latest().rated).toBe('bound');
    const { rating, change } = await home.screen.must('profiles.stake', { table: id });
    expect(change).toBeLessThan(0);
    await ways[way](home, id);
    expect(await home.standing()).toMatchObject({ rating, games: 1 });
    await home.screen.ask('table.delete', { id });
    expect(await home.standing()).toMatchObject({ rating, games: 1 });
  });

  it('stays a loss however the practice game ends', async () => {
    const { screen, begin, hint, endings } = household();
    await hint(await begin());
    expect(await screen.finish()).toMatchObject({ rated: 'resigned', practice: true });
    expect(await endings()).toEqual(['resigned']);
  });

  it('is free before the first turn', async () => {
    const { screen, deal, hint, standing } = household();
    await screen.must('table.delete', { id: await deal() });
    const id = await deal();
    await screen.move();
    expect((await screen.until(myTurn)).rated).toBe('open');
    await hint(id);
    expect((await screen.finish()).rated).toBeUndefined();
    expect((await standing()).games).toBe(0);
  });

  it('is not closing the app, but is beginning another game, until the first is finished', async () => {
    const earlier = household();
    const first = await earlier.begin();
    await earlier.host.close();
    const { screen, deal, begin, endings } = household({ home: earlier.home });
    expect(await screen.must('profiles.stake', { table: await deal() })).toMatchObject({
      waiting: 'recruit',
    });
    expect(await endings()).toEqual([]);
    await begin();
    expect(await endings()).toEqual(['left']);
    await screen.watch(first, 0);
    const { outcome } = await screen.finish();
    expect(await endings()).toEqual([outcome.winners.includes(0) ? 'won' : 'lost']);
  });

  it('cannot be done afterwards, by deleting the game from History', async () => {
    const { screen, play, standing } = household();
    const id = await play();
    const before = await standing();
    await screen.must('table.delete', { id });
    expect(await standing()).toEqual(before);
    expect((await screen.must('profiles.record')).rated).toMatchObject([{ id, kept: false }]);
  });

  it('costs nothing in a game that never said it was rated', async () => {
    const { begin, hint, screen, standing } = household();
    await hint(await begin({ occupants: [person(), bot('recruit')] }));
    await screen.finish();
    expect((await standing()).games).toBe(0);
  });
});

describe('the rating', () => {
  it('expects the starter to win 60% against an equal', () => {
    const { bot, rating } = LADDER[3];
    const equal = { ...UNRATED, rating, deviation: 60 };
    const gain = (starts, ending) => afterGame(equal, { bot, starts, ending }).rating - rating;
    expect(STARTER_POINTS).toBeCloseTo(70.4, 1);
    expect(gain(true, 'won') / -gain(true, 'lost')).toBeCloseTo(40 / 60, 2);
    expect(gain(false, 'won') / -gain(false, 'lost')).toBeCloseTo(60 / 40, 1);
  });

  it('stops falling at 400', () => {
    const loss = { bot: LADDER[0].bot, starts: true, ending: 'lost' } as const;
    expect(afterGame({ ...UNRATED, rating: 401 }, loss).rating).toBe(400);
  });

  it('offers the bot above the highest that was beaten', () => {
    const next = (...games) =>
      standingOf(
        games.map(([rung, ending], at) => ({
          id: `g${at}`,
          startedAt: at,
          bot: LADDER.at(rung).bot,
          starts: true,
          ending,
        })),
      ).next;
    expect(next()).toBe(LADDER[0].bot);
    expect(next([2, 'won'], [0, 'won'], [5, 'resigned'], [3, 'drawn'])).toBe(LADDER[3].bot);
    expect(next([-1, 'won'])).toBe(LADDER.at(-1).bot);
  });
});

it('usually rates a player of known strength within 100 points after 30 games', () => {
  const errors = ratingErrors(PAIRINGS['the next opponent'], 200, 30, 7);
  expect(shareWithin(errors, 100)).toBeGreaterThan(2 / 3);
});
