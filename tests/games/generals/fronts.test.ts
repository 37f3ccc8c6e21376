import { describe, expect, it } from 'vitest';
import { frontsOf } from '@shared/games/generals/fronts';
import { cards } from './support';

const front = (suit, ...armies) => frontsOf(armies.map((army) => cards(army))).find((it) => it.suit === suit);

describe("the rulebook's examples", () => {
  it('puts 11 spades under a queen ahead of 9 under a king', () => {
    const spades = front('S', 'KS 9S', 'QS AS 4S 6S');
    expect(spades).toMatchObject({ leader: 1, margin: 2, forces: [{ size: 9 }, { size: 11 }] });
  });

  it('lets the king win once the two makes it 11 all', () => {
    expect(front('S', 'KS 9S 2S', 'QS AS 4S 6S')).toMatchObject({ leader: 0, margin: 0 });
  });

  it('puts one diamond with a jack ahead of ten with no general', () => {
    const diamonds = front('D', 'JD AD', '10D');
    expect(diamonds).toMatchObject({ leader: 0, margin: 1, forces: [{ isArmy: true }, { isArmy: false }] });
  });
});

describe('a front', () => {
  it.each([
    ['an empty suit', ['', ''], null],
    ['a general alone', ['KH', ''], null],
    ['soldiers alone', ['10H 9H', '2H'], null],
    ['a queen tied with a jack', ['JH 5H', 'QH 2H 3H'], 1],
    ['cards of other suits', ['KS 10H', 'JH AH'], 1],
    ['the largest of three armies', ['KH 4H', 'QH 5H', 'JH 6H'], 2],
  ])('knows who leads with %s', (_, armies, leader) => {
    expect(front('H', ...armies).leader).toBe(leader);
  });

  it('measures the margin against the next best army', () => {
    expect(front('H', 'KH 4H', 'QH 9H', 'JH 6H').margin).toBe(3);
  });
});
