import { describe, expect, it } from 'vitest';
import { generals } from '@main/games/generals';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { kit } from './kit';
import { arrange, cards, drafted, luck, NAMES, play, refusal, turnsOf, valueOf } from './support';

const winners = (state) => generals.outcome(state)?.winners;

describe('Airdrop', () => {
  const before = arrange({ held: ['KH'], options: { airdrop: true } });

  it('uses one Boot Camp card, so one recruit moves up and one is drawn', () => {
    const { position } = play(before, { take: '4C', give: 'paratrooper' });
    expect(position).toMatchObject({ armies: [['4C'], ['KH']], bootCamp: cards('2C 3C 7C 5C 6C') });
    expect(position.recruits).toEqual(['8C', expect.any(String)]);
  });

  it('replaces the lone Paratrooper turn', () => {
    expect(turnsOf(before)).toHaveLength(30);
    expect(refusal(before, { take: 'paratrooper' })).toBe('incomplete-turn');
    expect(refusal(before, { take: 'paratrooper', give: 'paratrooper' })).toBe('same-card');
  });
});

describe('Last Stand', () => {
  const options = { lastStand: true };
  const bootCamp = '2C 9C 4D 5D 6D';
  const threatened = play(arrange({ armies: ['KS AS KH AH KC', 'QC'], bootCamp, options }), {
    take: '2C',
    give: '4D',
  });

  it('gives the other side one reply', () => {
    expect(generals.view(threatened, null)).toMatchObject({ phase: 'play', threats: [0] });
    expect(generals.log(threatened, null, NAMES).at(-1)).toContain('One reply');
  });

  it('is won by three leads that survive it, and goes on if one is broken', () => {
    expect(winners(play(threatened, { take: '5D', give: '6D' }))).toEqual([0]);
    const broken = play(threatened, { take: '9C', give: '6D' });
    expect(generals.view(broken, null)).toMatchObject({ phase: 'play', threats: [] });
  });

  it('still owes a reply to the player who handed over the third lead', () => {
    const handed = play(arrange({ armies: ['', 'KS AS KH AH KC'], bootCamp, options }), {
      take: '4D',
      give: '2C',
    });
    const held = play(handed, { take: '5D', give: '6D' });
    expect([winners(handed), winners(held)]).toEqual([undefined, undefined]);
    expect(winners(play(held, { take: '7C', give: '9C' }))).toEqual([1]);
  });
});

describe('three players', () => {
  it('give to either rival, and keep two soldiers a suit', () => {
    expect(turnsOf(arrange({ armies: ['', '', ''], held: ['KH'] }))).toHaveLength(43);
    const before = arrange({ armies: ['', '', '9C 10C'] });
    expect(refusal(before, { take: '2C', give: '3C', target: 2 })).toBe('must-discard');
    const { position } = play(before, { take: '2C', give: '3C', target: 2, discards: ['10C'] });
    expect(position.armies).toEqual([['2C'], [], ['9C', '3C']]);
  });

  it('must lead the whole table in two suits', () => {
    const turn = { take: '6C', give: '2C' };
    expect(winners(play(arrange({ armies: ['KS AS KC', 'QC', ''] }), turn))).toEqual([0]);
    expect(winners(play(arrange({ armies: ['KS AS KC', 'QC', 'JC 9C'] }), turn))).toBeUndefined();
  });

  it('put the mover first when two get there at once', () => {
    const before = arrange({ armies: ['KS AS KC', 'KH AH KD', ''], bootCamp: '2C 2D 4C 5C 6C' });
    expect(winners(play(before, { take: '2C', give: '2D' }))).toEqual([0]);
  });

  it('then go in turn order', () => {
    // Seat 1 throws away its lead in hearts and hands over clubs, which lifts both rivals to two leads.
    const armies = ['KS AS QH 8H', 'KH 9H AH', 'KD AD KC'];
    const before = arrange({ armies, bootCamp: '2H 2C 4C 5C 6C', mover: 1 });
    expect(winners(play(before, { take: '2H', give: '2C', target: 2, discards: ['9H'] }))).toEqual([2]);
  });
});

describe('two against two', () => {
  const table = (mover) =>
    arrange({ armies: ['KS AS KH AH KC', ''], seatCount: 4, held: ['2D', '3D', 'AC', '5D'], mover });

  it('shares armies and the win between partners', () => {
    const state = play(table(2), { take: 'paratrooper' });
    expect(winners(state)).toEqual([0, 2]);
    expect(state.position.paratroopers).toEqual([true, true, false, true]);
    expect(generals.log(state, null, NAMES).at(-1)).toMatch(/^North and South win,/);
  });

  it("alternates the teams, and hides a partner's Paratrooper", () => {
    expect(play(table(3), { take: 'paratrooper' }).position).toMatchObject({
      mover: 0,
      armies: [{}, ['5D']],
    });
    expect(JSON.stringify(generals.view(table(0), 0))).not.toContain('"AC"');
  });
});

it.each([2, 3, 4])('keeps all 52 cards and every secret through long games of %i', (seatCount) => {
  const random = createRandom(seatCount);
  let reshuffles = 0;
  for (const options of kit.optionSets(seatCount)) {
    let state = drafted(options, seatCount, luck(random.below(1000)));
    while (!generals.outcome(state) && state.position.turnsPlayed < 40) {
      const turns = turnsOf(state);
      const { turn } =
        turns.find(({ result }) => result === null && random.next() < 0.2) ?? random.pick(turns);
      state = valueOf(generals.apply(state, state.position.mover, { type: 'turn', turn }, random));
      kit.expectConserved(state, state);
      const viewer = random.pick([null, ...range(seatCount)]);
      expect(generals.view(kit.scramble(state, viewer, random), viewer)).toEqual(
        generals.view(state, viewer),
      );
      if (generals.view(state, null).last.reshuffled) reshuffles++;
    }
  }
  expect(reshuffles).toBeGreaterThan(0);
});
