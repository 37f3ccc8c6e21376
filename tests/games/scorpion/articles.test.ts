import { describe, expect, it } from 'vitest';
import { stylingOf, withoutArticle } from '@shared/games/scorpion/headlines';
import { sample } from './support';

const ACROSS = 'Abraham Lincoln Drugs A Quantum';
const omit = (room, text, omitted) => {
  const { id, marks } = room.headline(text);
  return { type: 'punctuate', headline: id, marks, omitted } as const;
};

describe('a leading article', () => {
  it.each([
    ['A ski lift', 'ski lift'],
    ['an emu', 'emu'],
    ['THE 1980s', '1980s'],
    ['The “Mona Lisa”', '“Mona Lisa”'],
    ['Theodore Roosevelt', 'Theodore Roosevelt'],
    ['Attila the Hun', 'Attila the Hun'],
    ['A & E', 'A & E'],
    ['A', 'A'],
  ])('of “%s” leaves “%s”', (text, bare) => expect(withoutArticle(text)).toBe(bare));

  it('is left out of one line, while the card and the line that crosses it keep it', () => {
    const room = sample(3);
    room.act(omit(room, ACROSS, [false, false, true]), 0);
    expect(room.headline('Abraham Lincoln Drugs Quantum').cards[2].text).toBe('A quantum');
    expect(room.texts).toContain('Scam A Quantum');
    expect(room.log.at(-1)).toBe('Ann punctuates: “Abraham Lincoln Drugs Quantum”.');
    room.act(omit(room, 'Abraham Lincoln Drugs Quantum', [false, false, false]));
    expect(room.texts).toEqual(sample(3).texts);
  });

  it('stays out as the line grows, and under a program that sends only marks', () => {
    const room = sample(3);
    room.act(omit(room, ACROSS, [false, false, true])).lay('Judge', 1, 2);
    const headline = room.headline('Abraham Lincoln Drugs Quantum Judge').id;
    room.act({ type: 'punctuate', headline, marks: ['colon', null, null] });
    expect(room.texts).toContain('Abraham Lincoln: Drugs Quantum Judge');
  });

  it('is refused where the list does not fit or nothing would change', () => {
    const room = sample(3);
    expect(room.refusal(omit(room, ACROSS, [true]))).toBe('wrong-marks');
    expect(room.refusal(omit(room, ACROSS, [true, true, false]))).toBe('unchanged');
    expect(room.refusal({ ...room.placing('Judge', 1, 2), omitted: { down: [true, true] } })).toBe(
      'wrong-marks',
    );
  });

  it.each([
    [false, 'Abraham Lincoln Drugs Quantum Judge'],
    [true, 'Abraham Lincoln: Drugs A Quantum Judge'],
  ])(
    'goes with a bot’s card unless a person passed the line (%s), as the preview foretells',
    (passed, text) => {
      const room = sample(3);
      if (passed) room.act({ type: 'punctuate', headline: room.headline(ACROSS).id, marks: ['colon', null] });
      const before = room.view.headlines;
      const across = [true, false, true, false];
      const grown = room
        .act({ ...room.placing('Judge', 1, 2), omitted: { across }, suggested: true })
        .headline(text);
      expect(grown).toMatchObject(stylingOf(before, grown, { omitted: across }));
    },
  );

  it('that a person left out stays out when a later card is taken back', () => {
    const room = sample(3).lay('Judge', 2, -1);
    room.act(omit(room, ACROSS, [false, false, true]));
    room.act({ type: 'ask', headline: room.headline('Devoted Abraham Lincoln Judge').id }, 0);
    expect(room.act({ type: 'takeBack' }, 1).texts).toContain('Abraham Lincoln Drugs Quantum');
  });
});
