import { describe, expect, it } from 'vitest';
import { bots } from '@main/bots/scorpion';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { Newsroom, stockOf } from '../../games/scorpion/support';

const situation = (view, extras = {}) => ({
  view,
  draft: null,
  random: createRandom(1),
  budget: {},
  ...extras,
});
const dealt = (seats: number, words: string[], answers: string[][]) =>
  new Newsroom(seats, {}, (count) => stockOf(count, words, answers));

describe('a bot’s partner who has laid “Annie Oakley Licks”', () => {
  function botsTurn(partner: string | null, seed: number) {
    const room = dealt(2, ['Licks', 'Pickled'], [['Annie Oakley'], ['A toaster', 'Gravity']]);
    room.lay('Annie Oakley', 0, 0).lay('Licks', 0, 1);
    const random = createRandom(seed);
    range(2).forEach(() =>
      room.act(bots.decide('tabloid', situation(room.view, { company: [partner, 'tabloid'], random }))),
    );
    return room;
  }

  it.each(range(3))('sees it finished, and is told so (seed %i)', (seed) => {
    const { texts, log } = botsTurn(null, seed);
    expect(texts).toContainEqual(expect.stringContaining('Annie Oakley Licks Toaster'));
    expect(log).toContainEqual(expect.stringMatching(/Bob finishes what Ann set up.*Licks Toaster/));
  });

  it('is not thanked if it is a bot too', () => {
    expect(botsTurn('wire', 0).log.join()).not.toContain('set up');
  });
});

describe('the warning of doom', () => {
  const doomsIn = (room) => bots.advise({ topic: 'doom' }, situation(room.view)).doomed;

  it('is silent while the square can still move out of the way', () => {
    const room = dealt(1, ['Licks'], [['Dracula']]);
    expect(doomsIn(room)).toEqual([]);
    expect(doomsIn(room.lay('Dracula', 0, 0))).toEqual([]);
  });

  it.each([
    ['Licks', true],
    ['Retires', false],
  ])('for %s at the end of a full row is %s', (word, isDoomed) => {
    const room = dealt(1, ['Tipsy', 'Hugs', word], [['Dracula'], ['A toaster'], ['A walrus']]);
    room.lay('Tipsy', 0, 0).lay('Dracula', 0, 1).lay('Hugs', 0, 2).lay('A toaster', 0, 3);
    const atTheEnd = doomsIn(room).filter(({ place }) => place.row === 0 && place.column === 4);
    expect(atTheEnd).toEqual(
      isDoomed ? [{ card: 'h2', answer: 0, place: { row: 0, column: 4 }, direction: 'across' }] : [],
    );
  });
});
