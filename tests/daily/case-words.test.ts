import { describe, expect, it } from 'vitest';
import { checkStep, linkBetween, walk } from '@main/bots/theory/case/check';
import { dealCase } from '@main/bots/theory/case/deal';
import { nudgeCase } from '@main/bots/theory/case/nudge';
import { isClean } from '@main/vetting/filter';
import { addDays } from '@shared/days';
import { isCracked } from '@shared/games/theory/case';
import { range } from '@shared/lists';
import { codeOf } from '../support/host';

const cards = { title: 'Why?', keyword: 'Beach', accomplices: ['A lion', 'Egypt'], culprit: 'Hairdressers' };
const texts = (steps) => steps.map(({ text }) => text);

it(
  'deals a different case each day, whose par can be reached and is not trivial',
  { timeout: 120_000 },
  () => {
    const days = [...range(300).map((index) => addDays('2027-01-01', index)), '1969-07-20', '9999-12-31'];
    const dealt = days.map(dealCase);
    for (const { cards, route } of dealt) {
      const trail = walk(cards, texts(route));
      expect(isCracked(trail), cards.title).toBe(true);
      expect([8, 9, 10]).toContain(trail.length);
      expect(texts(route).filter((text) => !isClean(text))).toEqual([]);
      for (const accomplice of cards.accomplices)
        expect([linkBetween(cards.keyword, accomplice), linkBetween(accomplice, cards.culprit)]).toEqual([
          undefined,
          undefined,
        ]);
    }
    expect(new Set(dealt.map(({ cards }) => JSON.stringify(cards))).size).toBe(days.length);
    expect(new Set(dealt.slice(0, 100).map(({ cards }) => cards.title)).size).toBe(100);
    expect(dealCase(days[0])).toEqual(dealt[0]);
  },
);

describe('a step', () => {
  const after = (entries, text) => checkStep({ cards, trail: walk(cards, entries), text });

  it('may be any everyday link, and a card is known however it is typed', () => {
    const trail = walk(cards, ['sand', 'EGYPT!', 'the sphinx', 'lions', 'mane', 'hair', 'hairdresser']);
    expect(texts(trail)).toEqual(['Sand', 'Egypt', 'The sphinx', 'A lion', 'Mane', 'Hair', 'Hairdressers']);
    expect(isCracked(trail)).toBe(true);
  });

  it.each([
    [[], 'trombone', 'not-followed'],
    [[], 'A lion', 'not-followed'],
    [['sand'], 'beaches', 'repeated'],
    [['sand', 'Egypt'], 'hairdressers', 'too-soon'],
    [[], 'beach lion', 'unknown-word'],
    [[], 'beachlion', 'unknown-word'],
    [[], 'life is a beach lion', 'unknown-word'],
    [[], 'qwzx', 'unknown-word'],
    [[], '???', 'unknown-word'],
    [[], '🦁', 'unknown-word'],
    [[], 'sand castle', 'accepted'],
    [[], 'surfing', 'accepted'],
  ])('after %j, "%s" is %s', (entries, text, code) => expect(codeOf(after(entries, text))).toBe(code));
});

describe('nudges', () => {
  function followNudges(cards, trail) {
    while (!isCracked(trail) && trail.length < 30) {
      const { word } = nudgeCase({ cards, trail });
      trail = walk(cards, [...texts(trail), word]);
    }
    return trail;
  }

  it('lead all the way, in about as many steps as par', () => {
    for (const { cards, route } of range(12).map((index) => dealCase(addDays('2028-01-01', index)))) {
      const trail = followNudges(cards, []);
      expect(isCracked(trail)).toBe(true);
      expect(trail.length).toBeLessThanOrEqual(route.length + 3);
    }
  });

  it.each([['Baywatch'], ['shell', 'mollusc'], ['peach'], ['sand', 'head in the sand']])(
    'find a way on from a detour by %j',
    (...detour) => expect(isCracked(followNudges(cards, walk(cards, detour)))).toBe(true),
  );
});
