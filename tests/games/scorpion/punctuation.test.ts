import { describe, expect, it } from 'vitest';
import { formatHeadline, stylingOf } from '@shared/games/scorpion/headlines';
import { sample } from './support';

describe('punctuation', () => {
  it('prints the four marks as the rulebook’s headline has them', () => {
    const words = ['Nicotine', 'Devoted', 'Abraham Lincoln', 'Judge', 'Buckminster Fuller', 'Movie'];
    expect(formatHeadline(words, ['hyphen', null, 'colon', null, 'possessive'])).toBe(
      'Nicotine-Devoted Abraham Lincoln: Judge Buckminster Fuller’s Movie',
    );
    expect(formatHeadline(['Penguins', 'eBay deal', 'éclair'], ['possessive', 'comma'])).toBe(
      'Penguins’ eBay Deal, Éclair',
    );
  });

  it('is open to a seat that is not due, and stays as the headline grows', () => {
    const room = sample(1);
    room.act({ type: 'punctuate', headline: room.headline('Gopher Scam').id, marks: ['possessive'] }, 0);
    expect(room.view.mover).toBe(1);
    expect(room.lay('Devoted', 0, -1).texts).toEqual(['Devoted Gopher’s Scam']);
  });

  it('belongs to one headline, not to the one that crosses it, and can be cleared', () => {
    const room = sample(2);
    const headline = room.headline('Devoted Gopher Scam').id;
    room.act({ type: 'punctuate', headline, marks: ['colon', null] });
    expect(room.texts).toEqual(['Devoted: Gopher Scam', 'Devoted Abraham Lincoln']);
    expect(room.act({ type: 'punctuate', headline, marks: [null, null] }).texts).toEqual(sample(2).texts);
  });

  it('refuses marks that do not fit, change nothing or come too late', () => {
    const room = sample(1);
    const headline = room.headline('Gopher Scam').id;
    expect(room.refusal({ type: 'punctuate', headline, marks: ['colon', 'comma'] })).toBe('wrong-marks');
    expect(room.refusal({ type: 'punctuate', headline, marks: [null] })).toBe('unchanged');
    expect(room.refusal({ ...room.placing('Devoted', 0, -1), punctuation: { down: ['colon'] } })).toBe(
      'wrong-marks',
    );
    room.lay('Devoted', 0, -1);
    expect(room.refusal({ type: 'punctuate', headline, marks: ['colon'] })).toBe('no-such-headline');
  });
});

describe('a person’s punctuation', () => {
  const grow = (room, across, suggested = true) =>
    room.act({ ...room.placing('Devoted', 0, -1), punctuation: { across }, suggested });
  const punctuate = (room, text, marks) =>
    room.act({ type: 'punctuate', headline: room.headline(text).id, marks });

  it('outlasts the marks that come with a bot’s card or a hint, as the preview foretells', () => {
    const room = punctuate(sample(1), 'Gopher Scam', ['possessive']);
    const before = room.view.headlines;
    const [grown] = grow(room, ['colon', 'comma']).view.headlines;
    expect(grown).toMatchObject({ text: 'Devoted: Gopher’s Scam', fixed: [false, true] });
    expect(stylingOf(before, grown, { marks: ['colon', 'comma'] }).marks).toEqual(grown.marks);
  });

  it('includes a gap that they cleared', () => {
    const room = punctuate(punctuate(sample(1), 'Gopher Scam', ['colon']), 'Gopher: Scam', [null]);
    expect(grow(room, [null, 'colon']).texts).toEqual(['Devoted Gopher Scam']);
  });

  it.each([
    [false, 'Devoted Gopher-Scam'],
    [true, 'Devoted Gopher Scam'],
  ])('includes marks laid with a card, unless they were suggested (%s)', (suggested, text) => {
    const room = sample(0).lay('Gopher', 0, 0);
    room.act({ ...room.placing('Scam', 0, 1), punctuation: { across: ['hyphen'] }, suggested });
    expect(grow(room, [null, null]).texts).toEqual([text]);
  });

  it('is changed by another person’s', () => {
    const room = punctuate(sample(1), 'Gopher Scam', ['possessive']);
    expect(grow(room, [null, 'comma'], false).texts).toEqual(['Devoted Gopher, Scam']);
  });

  it('outlasts two cards being taken back, one after the other', () => {
    const room = punctuate(sample(2), 'Devoted Gopher Scam', ['comma', 'colon']);
    for (const text of ['Devoted Abraham Lincoln', 'Devoted, Gopher: Scam'])
      room.act({ type: 'ask', headline: room.headline(text).id }, 0).act({ type: 'takeBack' }, 1);
    expect(grow(room, [null, null]).texts).toEqual(['Devoted Gopher: Scam']);
  });
});
