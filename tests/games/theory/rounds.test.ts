import { describe, expect, it } from 'vitest';
import { dealBuiltIn } from '@main/decks/deal';
import { liveChance } from '@main/games/chance';
import { theory } from '@main/games/theory';
import { range, sum } from '@shared/lists';
import { createRandom } from '@shared/random';
import { startGame } from './harness';

/** One round in which the Architect, in the last seat, accuses the first culprit. */
function potWith(others: number[], options = {}) {
  const architect = others.length;
  const game = startGame(architect + 1, { rounds: 1, firstArchitect: architect, ...options });
  game.arrange();
  [...others, 0].forEach((culprit, seat) => game.write(seat, culprit));
  game.playUntil('vote');
  return { pot: game.view().round.pot, tokens: game.state.tokens, log: game.log() };
}

describe('the small pot', () => {
  it.each([
    [[1, 1, 1], 1],
    [[0, 1, 1], 1],
    [[0, 0, 1], 0],
    [[1, 0], 1],
    [[0, 1], 0],
  ])('gives the Architect against %j this many: %i', (others, kept) => {
    const { pot, tokens, log } = potWith(others);
    expect(pot).toMatchObject({ kept, small: true });
    expect(tokens).toEqual([...others.map((culprit) => 1 - culprit), kept]);
    expect(log.at(-1)).toMatch(kept ? /takes a token/ : /takes no token/);
  });

  it.each([3, 4, 5, 6, 7])(
    'is worth as much to the Architect as to anyone, over every guess of %i seats',
    (seats) => {
      const guesses = range(2 ** (seats - 1)).map((bits) =>
        range(seats - 1).map((seat) => (bits >> seat) & 1),
      );
      const won = guesses.map((others) => potWith(others).tokens);
      for (const seat of range(seats))
        expect(sum(won.map((tokens) => tokens[seat]))).toBe(guesses.length / 2);
    },
  );

  it.each([{ rounds: null }, { rounds: 4 }, { rounds: 8 }])(
    'gives way to the published one with %j',
    (options) => {
      expect(potWith([1, 1, 1], options).pot).toEqual({ culprit: 0, matched: [], kept: 4 });
    },
  );
});

it('plays the chosen rounds, and starts a rematch with whoever is next to be Architect', () => {
  const game = startGame(12, { rounds: 2 });
  game.playUntil('over');
  expect(game.view().roundCount).toBe(2);
  expect(game.state.rounds.map(({ architect }) => architect)).toEqual([2, 3]);
  expect(theory.nextOptions(game.state)).toMatchObject({ rounds: 2, firstArchitect: 4 });
});

it.each([{ rounds: 0 }, { rounds: 13 }, { rounds: 1.5 }, { timerSeconds: 19 }, { timerSeconds: 1801 }])(
  'refuses %j',
  (options) => expect(theory.schemas.options.safeParse(options).success).toBe(false),
);

it('adds nothing to the options of a published game', () => {
  expect(Object.keys(theory.schemas.options.parse({}))).not.toContain('rounds');
});

it('deals twelve different secrets in each of twelve rounds from the built-in cards', () => {
  const random = createRandom(1);
  const chance = liveChance(random);
  const options = theory.schemas.options.parse({ secretAccomplices: true });
  const stock = dealBuiltIn(theory.cardsNeeded(12, options), random);
  let state = theory.setup({ seatCount: 12, options, stock }, chance)['value'];
  for (const round of range(12)) {
    const { architect } = state.rounds[round];
    state = theory.apply(state, architect, { type: 'arrange', sides: [0, 0], common: 0 }, chance)['value'];
    const { accomplices, secrets } = state.rounds[round];
    expect(new Set([...accomplices, ...secrets].map(({ text }) => text)).size).toBe(13);
    state = theory.apply({ ...state, phase: 'continue' }, 0, { type: 'continue' }, chance)['value'];
  }
  expect(state.phase).toBe('split');
});
