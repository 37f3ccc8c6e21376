import { describe, expect, it } from 'vitest';
import { formatHeadline } from '@shared/games/scorpion/headlines';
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
