import { bot, expect, person, type App } from './app';

const SEATS = { generals: ['recruit'], scorpion: ['tabloid'], theory: ['punster', 'fan', 'scholar'] };

/** Has bots finish a game off screen, the first of them in a seat that is then handed to a person. */
export async function finishByBots(app: App, game: string, seed = 1) {
  const occupants = [bot('default', 'Player'), ...SEATS[game].map((each) => bot(each))];
  const { id } = await app.request('table.create', { game, seed, occupants });
  const outcome = async () => (await app.request('table.watch', { id, viewer: null })).outcome;
  await expect.poll(outcome, { timeout: 180_000, intervals: [200] }).not.toBeNull();
  await app.request('table.seat', { id, seat: 0, occupant: person('Player') });
  await app.request('table.leave');
  return id;
}
