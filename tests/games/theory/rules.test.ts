import { describe, expect, it } from 'vitest';
import { liveChance } from '@main/games/chance';
import { theory } from '@main/games/theory';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { ALPHONSE, BERNADETTE, PACO } from './booklet';
import { NAMES, startGame, stockWith } from './harness';
import { kit } from './kit';

describe('a round', () => {
  it('ends as in the booklet: Alphonse 1, Bernadette 1, Paco 4', () => {
    const game = startGame();
    game.arrange();
    [ALPHONSE, BERNADETTE, PACO].forEach((text, seat) => game.act(seat, { type: 'write', text }));
    game.playUntil('vote');
    expect(game.view().round.pot).toEqual({ culprit: 1, matched: [0], kept: 2 });
    [2, 2, 1].forEach((favourite, seat) => game.act(seat, { type: 'vote', for: favourite }));
    expect(game.view().round.gains).toEqual([1, 1, 4]);
    expect(range(3).map((seat) => game.view(seat).screen?.tokens)).toEqual([1, 1, 4]);
    expect(game.log()).toEqual(
      expect.arrayContaining(['Car – Plane', 'Plane – To fly', 'Paco keeps 2 tokens.']),
    );
  });

  it('plays the sides that the Architect chose', () => {
    const game = startGame();
    game.arrange({ sides: [1, 0] });
    expect(game.view(0).screen?.task?.accomplices).toEqual(['A kettle', 'Snow White']);
  });

  it('is read from the left of the Architect, who goes last', () => {
    const game = startGame(5, { firstArchitect: 1 });
    game.playUntil('vote');
    expect(game.view().round.lists.map(({ seat }) => seat)).toEqual([2, 3, 4, 0, 1]);
  });

  it('shows a list pair by pair, or its rest at once, and then hands over', () => {
    const game = startGame();
    game.playUntil('read');
    const heard = () => game.view(1).round.lists[0].entries.length;
    expect(heard()).toBe(0);
    game.act(0, { type: 'read' });
    expect(heard()).toBe(2);
    game.act(0, { type: 'read' });
    expect([heard(), game.view(1).round.lists[0].culprit]).toEqual([3, null]);
    game.act(0, { type: 'read', rest: true });
    expect([heard(), game.view(1).round.lists[0].culprit, game.view().waiting]).toEqual([5, 0, [0]]);
    game.act(0, { type: 'read' });
    expect(game.view().waiting).toEqual([1]);
  });

  it.each([
    [[0, 0, 0, 0], { matched: [3, 0, 1], kept: 1 }],
    [[1, 1, 0, 1], { matched: [], kept: 4 }],
  ])('shares the pot for culprits %j', (culprits, pot) => {
    const game = startGame(4);
    game.arrange();
    culprits.forEach((culprit, seat) => game.write(seat, culprit));
    game.playUntil('vote');
    expect(game.view().round.pot).toMatchObject(pot);
  });

  it('keeps votes secret until all are in, and puts a reason on one line', () => {
    const game = startGame();
    game.playUntil('vote');
    const held = game.view(1).screen?.tokens;
    game.act(0, { type: 'vote', for: 1, reason: ' Very\nsubtle ' });
    expect([game.view(1).round.votes, game.view(1).screen?.tokens]).toEqual([null, held]);
    game.playUntil('continue');
    expect(game.view().round.votes?.[0]).toEqual({ from: 0, for: 1, reason: 'Very subtle' });
    expect(range(3).map((seat) => theory.prompt(game.state, seat)?.communal)).toEqual([true, true, true]);
  });
});

describe('a game', () => {
  it.each([
    [3, [2, 0, 1, 2, 0, 1]],
    [4, [2, 3, 0, 1]],
    [5, [2, 3, 4, 0, 1]],
    [6, [2, 3, 4, 5, 0, 1]],
  ])('with %i seats has the Architects %j, and the last reveals', (seatCount, architects) => {
    const game = startGame(seatCount);
    game.playUntil('reveal');
    const { past, round, waiting, finale } = game.view();
    expect([...past, round].map(({ architect }) => architect)).toEqual(architects);
    expect([waiting, finale]).toEqual([[1], null]);
    game.playUntil('over');
    expect(theory.outcome(game.state)?.turns).toBe(architects.length);
  });

  it('leaves the first Architect and the Powers card to chance', () => {
    const ends = range(24).map((seed) => {
      const game = startGame(4, { firstArchitect: null }, { seed });
      game.playUntil('over');
      return game.view();
    });
    expect(new Set(ends.map(({ past }) => past[0].architect)).size).toBe(4);
    expect(new Set(ends.map(({ finale }) => finale?.power)).size).toBe(2);
  });

  it.each([
    ['the most tokens on its side win', [5, 7, 0, 8], { illuminati: [3], reptilians: [2] }],
    ['tied leaders share the title', [6, 6, 2, 2], { illuminati: [0, 1], reptilians: [2, 3] }],
    ['an empty side means that nobody wins', [8, 8, 8, 8], { illuminati: [0, 1, 2, 3], reptilians: [] }],
  ])('at the reveal, %s', (_name, splits, winners) => {
    const game = startGame(4);
    game.playUntil('split');
    splits.forEach((illuminati, seat) => game.act(seat, { type: 'split', illuminati }));
    for (const [index, power] of (['illuminati', 'reptilians'] as const).entries()) {
      const end = theory.apply(game.state, 1, { type: 'reveal' }, { pick: (from) => from[index] });
      expect(end.ok && theory.outcome(end.value)?.winners).toEqual(winners[power]);
    }
  });

  it('does not ask a seat with no tokens to turn them', () => {
    const game = startGame(4);
    game.playUntil('continue');
    game.state = { ...game.state, rounds: range(4).map(() => game.state.rounds[0]), tokens: [0, 3, 3, 2] };
    game.act(0, { type: 'continue' });
    expect(game.view().waiting).toEqual([1, 2, 3]);
  });

  it('conserves tokens, hides what is hidden, and only ever adds to its log', () => {
    const random = createRandom(7);
    const game = startGame(4, { secretAccomplices: true });
    const first = game.state;
    let before = game.log();
    game.arrange({ common: 1 });
    game.playUntil('over', () => {
      kit.expectConserved(game.state, first);
      for (const viewer of [null, 0, 3]) {
        const other = kit.scramble(game.state, viewer, random);
        expect(theory.view(other, viewer)).toEqual(game.view(viewer));
        expect(theory.log(other, viewer, NAMES)).toEqual(game.log());
      }
      expect(game.log().slice(0, before.length)).toEqual(before);
      before = game.log();
    });
  });

  it('asks for the curtain exactly where an answer is secret', () => {
    const game = startGame();
    const secret = new Set();
    game.playUntil('over', () => {
      const prompt = theory.prompt(game.state, game.view().waiting[0]);
      if (prompt?.secret) secret.add(prompt.kind);
    });
    expect([...secret]).toEqual(['write', 'vote', 'split']);
  });

  it('allows three nudges, and only to a seat that is writing', () => {
    const game = startGame();
    game.arrange();
    game.write(1);
    const asks = [0, 1, null].map((viewer) => theory.advice(game.state, viewer, { topic: 'nudge' }));
    expect(asks).toMatchObject([{ value: { limit: 3 } }, { ok: false }, { ok: false }]);
  });
});

describe('refusals', () => {
  it.each([
    ['arrange', 0, { type: 'arrange', sides: [0, 0] }, 'not-asked'],
    ['arrange', 2, { type: 'arrange', sides: [0, 0], common: 0 }, 'no-secrets'],
    ['arrange', 2, { type: 'reveal' }, 'wrong-action'],
    ['write', 0, { type: 'write', text: 'Car\nCarpet\nBig Pharma' }, 'missing-accomplice'],
    ['write', 0, { type: 'accuse', culprit: 0 }, 'no-paper'],
    ['read', 1, { type: 'read' }, 'not-asked'],
    ['read', 0, { type: 'write', text: ALPHONSE }, 'wrong-action'],
    ['vote', 0, { type: 'vote', for: 0 }, 'own-vote'],
    ['vote', 0, { type: 'vote', for: 3 }, 'no-such-seat'],
    ['split', 0, { type: 'split', illuminati: 13 }, 'too-many-tokens'],
    ['over', 1, { type: 'reveal' }, 'not-asked'],
  ])('in %s, seat %i may not %j', (phase, seat, action, code) => {
    const game = startGame();
    game.playUntil(phase);
    expect(game.attempt(seat, action)).toBe(code);
  });

  it('refuses the back of a one-sided card', () => {
    const game = startGame(3, {}, { faces: [[{ text: 'Alone' }]] });
    expect(game.attempt(2, { type: 'arrange', sides: [1, 0] })).toBe('no-such-side');
  });

  it.each([
    [2, {}, stockWith(), 'seat-count'],
    [13, {}, stockWith(), 'seat-count'],
    [3, { firstArchitect: 3 }, stockWith(), 'no-such-seat'],
    [3, {}, { ...stockWith(), culprit: [] }, 'too-few-cards'],
  ])('refuses to set up %i seats with %j', (seatCount, options, stock, code) => {
    const setup = { seatCount, options: theory.schemas.options.parse(options), stock };
    expect(theory.setup(setup, liveChance(createRandom(1)))).toMatchObject({ error: { code } });
  });
});
