import { describe, expect, it } from 'vitest';
import { scorpion } from '@main/games/scorpion';
import { boundsOf, placesIn, samePlace } from '@shared/games/scorpion/grid';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { kit } from './kit';
import { Newsroom, sample, stockOf, trySetup } from './support';

describe('setting up', () => {
  it('defaults to 5×5 with every suggestion kept', () => {
    expect(new Newsroom().view.options).toEqual({
      size: 5,
      checkerboard: 'kept',
      permanence: 'kept',
      sense: 'kept',
    });
  });

  it.each([{ size: 2 }, { sense: true }, { colour: 'red' }])('rejects the options %j', (options) => {
    expect(scorpion.schemas.options.safeParse(options).success).toBe(false);
  });

  it('refuses decks that cannot fill the square', () => {
    expect(trySetup(2, { size: 6 }, () => stockOf(17))).toMatchObject({ error: { code: 'too-few-cards' } });
  });

  it('shows everyone the hand and nobody the stock', () => {
    const { state } = sample(1);
    for (const viewer of [0, 1, null]) {
      const view = scorpion.view(state, viewer);
      expect(view.hand.map(({ faces }) => faces[0])).toEqual(['Devoted', 'Prancer']);
      expect(JSON.stringify(view)).not.toMatch(/Drugs|Russia/);
      expect(scorpion.view(kit.scramble(state, viewer, createRandom(3)), viewer)).toEqual(view);
    }
  });
});

describe('placing a card', () => {
  it('takes the first card anywhere, and lets the square float around it', () => {
    const room = new Newsroom().lay('Word 0', 7, -3).lay('Answer 0a', 7, -4);
    room.lay('Word 1', 7, -5).lay('Answer 1a', 7, -2).lay('Word 2', 7, -1);
    expect(room.refusal(room.placing('Answer 2a', 7, 0))).toBe('outside');
    expect(room.refusal(room.placing('Answer 2a', 7, -6))).toBe('outside');
    expect(room.refusal(room.placing('Answer 2a', 6, -1))).toBeNull();
  });

  it('refuses a full place, a corner, a gap, a foreign card and another seat', () => {
    const room = sample(1);
    expect(room.refusal(room.placing('Devoted', 0, 0))).toBe('occupied');
    expect(room.refusal(room.placing('Devoted', 1, -1))).toBe('detached');
    expect(room.refusal(room.placing('Devoted', 0, -2))).toBe('detached');
    expect(room.refusal({ ...room.placing('Devoted', 1, 0), card: 'h2' })).toBe('not-in-hand');
    expect(room.refusal(room.placing('Devoted', 1, 0), 0)).toBe('not-your-turn');
  });

  it('needs a trivia card named, unless it has a single answer', () => {
    const room = sample(1);
    const placing = room.placing('Prancer', 1, 1);
    expect(room.refusal({ ...placing, answer: undefined })).toBe('unnamed');
    expect(room.refusal({ ...placing, answer: 3 })).toBe('no-such-answer');
    const single = sample(3);
    expect(single.refusal({ ...single.placing('A net', 2, 0), answer: undefined })).toBeNull();
  });

  it('flags the places that break a breakable checkerboard', () => {
    const [word] = sample(1, { checkerboard: 'breakable' }).view.hand;
    expect(word?.places).toContainEqual({ row: 0, column: 2, breaksCheckerboard: true });
    expect(word?.places).toContainEqual({ row: 0, column: -1, breaksCheckerboard: false });
  });

  it('forces the order of the cards where only one fits', () => {
    const room = new Newsroom();
    const random = createRandom(5);
    while (room.view.grid.length < 24) room.layAnywhere(random);
    expect(room.view.hand.map(({ places }) => places.length).sort()).toEqual([0, 1]);
  });

  it('accepts exactly the places that the view lists', () => {
    const room = new Newsroom();
    const random = createRandom(9);
    while (room.view.turn < 12) room.layAnywhere(random);
    for (const { faces, places } of room.view.hand) {
      for (const place of placesIn({ top: -6, left: -6, bottom: 6, right: 6 })) {
        const accepted = room.refusal(room.placing(faces[0] ?? '', place.row, place.column)) === null;
        expect(accepted).toBe(places.some((listed) => samePlace(listed, place)));
      }
    }
  });
});

describe('a whole game', () => {
  it.each([
    { size: 5, turns: 13 },
    { size: 6, turns: 18 },
  ])('fills $size×$size in $turns turns at any table, never stuck', ({ size, turns }) => {
    for (const seed of range(12)) {
      const seats = (seed % 6) + 1;
      const room = new Newsroom(seats, { size }).finish(createRandom(seed));
      const { top, left, bottom, right } = boundsOf(room.view.grid);
      expect([bottom - top + 1, right - left + 1]).toEqual([size, size]);
      expect(room.view.headlines.map(({ cards }) => cards.length)).toEqual(Array(2 * size).fill(size));
      expect(scorpion.outcome(room.state)).toEqual({ winners: range(seats), turns });
      expect(room.view.grid.map(({ by }) => by)).toEqual(range(size ** 2).map((n) => (n >> 1) % seats));
    }
  });

  it('leaves nobody due, and takes no more cards', () => {
    const room = new Newsroom().finish();
    expect([0, 1].map((seat) => scorpion.prompt(room.state, seat)?.due)).toEqual([false, false]);
    expect(room.refusal({ type: 'place', card: 'h12', place: { row: 0, column: 0 } })).toBe('game-over');
    expect(room.log.at(-1)).toMatch(/square is full/);
  });

  it('keeps hints for the mover and the verdict for the end', () => {
    const room = sample(1);
    const allowed = (viewer: number | null, topic: 'hint' | 'verdict') =>
      scorpion.advice(room.state, viewer, { topic }).ok;
    expect([allowed(1, 'hint'), allowed(0, 'hint'), allowed(null, 'hint')]).toEqual([true, false, false]);
    expect(allowed(1, 'verdict')).toBe(false);
    room.finish();
    expect(allowed(null, 'verdict')).toBe(true);
  });
});
