import { describe, expect, it } from 'vitest';
import { generals } from '@main/games/generals';
import { forecast } from '@renderer/games/generals/play/forecast';
import * as halves from '@renderer/games/generals/play/half-turn';
import { arrange } from './support';

const viewOf = (table) => generals.view(arrange(table), 0);

/** Every turn that the table's own steps can lead to from here. */
function reachable(view, half) {
  const whole = halves.finished(view, half);
  if (whole) return [whole];
  const next = halves.isPlaced(view, half)
    ? halves.overflows(view, half)[0].cards.map((card) => halves.discarding(half, card))
    : [...view.position.bootCamp, 'paratrooper'].flatMap((origin) =>
        halves.destinations(view, half, origin).map((side) => halves.sending(view, half, origin, side)),
      );
  expect(next).not.toEqual([]);
  return next.flatMap((step) => reachable(view, step));
}

describe('building a turn on the table', () => {
  const crowded = { bootCamp: '9S JH 4C 5C 6C', held: ['KH'] };

  it.each([
    ['two players', { armies: ['AS 2S 3S', 'QH'] }],
    ['Airdrop', { armies: ['AS 2S 3S', 'QH'], options: { airdrop: true } }],
    ['three players', { armies: ['AS 2S', 'QH', '9C 10C'] }],
  ])('reaches every legal turn and no dead end with %s', (_, table) => {
    const view = viewOf({ ...crowded, ...table });
    expect(new Set(reachable(view, halves.NOTHING))).toEqual(new Set(view.ask.turns));
  });

  it('takes first, and asks where a Paratrooper or a gift among three should go', () => {
    const taken = { ...halves.NOTHING, take: '4C' };
    const [two, three] = [viewOf(crowded), viewOf({ ...crowded, armies: ['', '', ''] })];
    expect(halves.usualDestination(two, halves.NOTHING, '4C')).toBe(0);
    expect(halves.usualDestination(two, taken, '5C')).toBe(1);
    expect(halves.usualDestination(two, halves.NOTHING, 'paratrooper')).toBeNull();
    expect(halves.usualDestination(three, taken, '5C')).toBeNull();
  });

  it('steps back through the discard, the give and the take', () => {
    const given = halves.oneStepBack({ take: '9S', give: 'JH', target: 1, discards: ['AS'] });
    expect(given).toEqual({ take: '9S', give: 'JH', target: 1, discards: [] });
    expect(halves.oneStepBack(given)).toEqual({ ...halves.NOTHING, take: '9S' });
    expect(halves.oneStepBack(halves.oneStepBack(given))).toEqual(halves.NOTHING);
  });
});

describe('a preview', () => {
  const label = (side) => ({ names: ['East'], you: side === 0 });
  const preview = (armies, parts) => forecast(viewOf({ armies }), { ...halves.NOTHING, ...parts }, label);

  it('names the lead that changes hands, and the discard that it assumes', () => {
    expect(preview(['KC', ''], { take: '2C' }).words).toBe('You take the lead in clubs.');
    expect(preview(['KC', 'QC 10C 9C AC'], { give: '2C', target: 1 }).words).toBe(
      'Say you then discard the 10 of clubs. The lead in clubs goes from 20 to 12.',
    );
  });

  it('calls a win or a loss only once both cards are placed', () => {
    const nearly = 'KS AS KH AH KC';
    const both = { take: '2C', give: '3C', target: 1 };
    expect(preview([nearly, ''], { take: '2C' }).result).toBeNull();
    expect([preview([nearly, ''], both).result, preview(['', nearly], both).result]).toEqual(['win', 'loss']);
  });
});
