import { describe, expect, it } from 'vitest';
import { isConnected } from '@shared/games/scorpion/grid';
import { range } from '@shared/lists';
import { createRandom, type Random } from '@shared/random';
import { kit } from './kit';
import { Newsroom, sample, stockOf } from './support';

const loose = { permanence: 'breakable' };

function reworkAtRandom(room: Newsroom, random: Random) {
  const [card, { moves, removable }] = random.pick(Object.entries(room.view.reworks));
  if (moves.length > 0 && random.next() < 0.4) {
    const { row, column } = random.pick(moves);
    room.act({ type: 'move', card, place: { row, column } });
  } else if (removable) room.act({ type: 'remove', card });
  else expect(room.refusal({ type: 'remove', card })).toBe('disconnected');
}

describe('reworking', () => {
  it('is not offered while cards are permanent', () => {
    const room = sample(2);
    expect(room.view.reworks).toEqual({});
    expect(room.refusal({ type: 'remove', card: 'h0' })).toBe('permanent');
  });

  it('renames a card without using the turn, and makes the mover the author', () => {
    const room = sample(1, loose).act({ type: 'rename', card: 't0', answer: 3 });
    expect(room.headline('A Pen Scam').author).toBe(1);
    expect(room.view.hand).toHaveLength(2);
    expect(room.refusal({ type: 'rename', card: 't0', answer: 3 })).toBe('unchanged');
    expect(room.refusal({ type: 'rename', card: 'h0', answer: 1 })).toBe('no-such-answer');
    expect(room.refusal({ type: 'rename', card: 't1', answer: 1 })).toBe('not-on-grid');
    expect(room.refusal({ type: 'rename', card: 't0', answer: 1 }, 0)).toBe('not-your-turn');
  });

  it('moves a card while the grid stays connected and chequered', () => {
    const room = sample(2, loose);
    expect(room.refusal({ type: 'move', card: 't0', place: { row: 0, column: 2 } })).toBe('disconnected');
    expect(room.refusal({ type: 'move', card: 'h0', place: { row: -1, column: -1 } })).toBe('checkerboard');
    room.act({ type: 'move', card: 'h0', place: { row: 2, column: -1 } });
    expect(room.texts).toEqual(['Devoted Gopher', 'Devoted Abraham Lincoln Scam']);
  });

  it('puts a removed card under the stock, unless that splits the grid', () => {
    const room = sample(2, loose);
    expect(room.refusal({ type: 'remove', card: 't0' })).toBe('disconnected');
    expect(room.act({ type: 'remove', card: 'h0' }).state.board.stock.headline.at(-1)).toBe('h0');
  });

  it('can be challenged and taken back like a new card', () => {
    const room = sample(1, loose).act({ type: 'rename', card: 't0', answer: 0 });
    room.act({ type: 'ask', headline: room.headline('Haiti Scam').id }, 0).act({ type: 'takeBack' }, 1);
    expect(room.texts).toEqual(['Gopher Scam']);
  });

  it.each(['kept', 'breakable'])('leaves a game finishable with the checkerboard %s', (checkerboard) => {
    const logs = range(5).flatMap((seed) => {
      const random = createRandom(seed);
      const room = new Newsroom(3, { ...loose, checkerboard }, () => stockOf(13));
      const first = room.state;
      for (let step = 0; step < 50 && room.state.board.grid.length < 25; step++) {
        if (room.state.board.grid.length > 0 && random.next() < 0.4) reworkAtRandom(room, random);
        else room.layAnywhere(random);
        expect(isConnected(room.state.board.grid)).toBe(true);
        kit.expectConserved(room.state, first);
      }
      expect(room.finish(random).view.grid).toHaveLength(25);
      return room.log;
    });
    expect(logs.some((line) => line.includes('fits nowhere'))).toBe(checkerboard === 'kept');
  });
});
