import { describe, expect, it } from 'vitest';
import { replayedChance } from '@main/games/chance';
import { generals } from '@main/games/generals';
import { range } from '@shared/lists';
import { cards, drafted, luck, NAMES, refusal, setUp, valueOf } from './support';

const stacked = (text) => replayedChance(cards(text));
const keep = (state, seat, card, chance = luck()) =>
  generals.apply(state, seat, { type: 'keep', card }, chance);
const dealt = () => valueOf(setUp({}, 2, stacked('KS 3H 10D 2C 5C 9D')));

describe('the draft', () => {
  it('asks every seat at once, in secret', () => {
    const state = dealt();
    for (const seat of [0, 1])
      expect(generals.prompt(state, seat)).toMatchObject({ due: true, secret: true });
    expect(generals.view(state, 1).ask).toEqual({ kind: 'draft', choices: cards('2C 5C 9D') });
    expect(generals.view(state, null)).toMatchObject({ offer: [], ask: null, seen: [] });
  });

  it('shows a Paratrooper to its owner alone', () => {
    const state = valueOf(keep(dealt(), 1, '9D'));
    expect(generals.view(state, 1)).toMatchObject({ paratrooper: '9D', ask: null });
    expect(JSON.stringify(generals.view(state, 0))).not.toContain('9D');
    expect(generals.log(state, 1, NAMES)).toEqual(['East has chosen a Paratrooper.']);
  });

  it.each([
    ['5C', 0, 'black, so North'],
    ['3H', 1, 'red, so East'],
  ])('returns the other cards, and the flip of %s starts seat %i', (flip, starter, words) => {
    const waiting = valueOf(keep(dealt(), 0, 'KS'));
    const state = valueOf(keep(waiting, 1, '9D', stacked(`${flip} AS 2S 3S 4S 5S 6S`)));
    expect(generals.view(state, null)).toMatchObject({
      phase: 'play',
      starter,
      flip,
      position: {
        mover: starter,
        bootCamp: [flip, 'AS', '2S', '3S', '4S'],
        recruits: ['5S', '6S'],
        deckSize: 43,
      },
    });
    expect(generals.log(state, null, NAMES)[2]).toContain(words);
  });

  it('refuses a card from elsewhere, a second choice, an early turn and a late choice', () => {
    expect(keep(dealt(), 0, '2C').error.code).toBe('not-offered');
    expect(keep(valueOf(keep(dealt(), 0, 'KS')), 0, '3H').error.code).toBe('not-your-turn');
    expect(refusal(dealt(), { take: 'AS', give: '2S' })).toBe('draft-first');
    expect(keep(drafted({ starter: 0 }), 0, 'KS').error.code).toBe('draft-over');
  });
});

describe('Fair Start', () => {
  const state = valueOf(setUp({ fairStart: true }, 2, stacked('7H KS 3H 10D AC QD AD')));

  it('flips before the draft, and the card stays in Boot Camp', () => {
    expect(generals.view(state, null)).toMatchObject({ starter: 1, position: { bootCamp: ['7H'] } });
    expect(drafted({ fairStart: true }).position.bootCamp).toHaveLength(5);
  });

  it('holds the starter alone to their lowest card, with a choice between equals', () => {
    expect(generals.view(state, 1).ask.choices).toEqual(['AC', 'AD']);
    expect(generals.view(state, 0).ask.choices).toHaveLength(3);
    expect(keep(state, 1, 'QD').error.code).toBe('keep-lowest');
  });
});

describe('the starter', () => {
  it('is drawn by lot among three', () => {
    const starters = range(30).map((seed) => drafted({}, 3, luck(seed)).starter);
    expect(new Set(starters)).toEqual(new Set([0, 1, 2]));
  });

  it.each([2, 3, 4])('moves one seat on in each game of a match of %i', (seatCount) => {
    let options = { starter: 0, airdrop: true };
    for (const game of range(seatCount + 1)) {
      const state = drafted(options, seatCount);
      expect(state).toMatchObject({
        flip: null,
        position: { mover: game % seatCount, rules: { airdrop: true } },
      });
      options = generals.nextOptions(state);
    }
  });

  it('must have a seat, at a table of two to four', () => {
    expect(setUp({ starter: 2 }).error.code).toBe('no-such-starter');
    expect([1, 5].map((count) => setUp({}, count).error.code)).toEqual(['seat-count', 'seat-count']);
  });
});
