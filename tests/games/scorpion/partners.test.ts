import { describe, expect, it } from 'vitest';
import { sample } from './support';

describe('finishing what a partner set up', () => {
  const finishing = (room, finishes) => ({ ...room.placing('Devoted', 0, -1), finishes });

  it('is shown on the headline until it grows, and told in the log', () => {
    const room = sample(1);
    room.act(finishing(room, 'h0'));
    expect(room.headline('Devoted Gopher Scam').setUp).toMatchObject({ text: 'Scam', by: 0 });
    expect(room.log.at(-1)).toBe('Bob finishes what Ann set up: “Devoted Gopher Scam”.');
    expect(room.lay('Prancer', 0, -2).view.headlines).toMatchObject([{ setUp: null }]);
  });

  it('cannot be claimed of one’s own card, or of a card in another line', () => {
    const room = sample(1);
    expect(room.refusal(finishing(room, 'h9'))).toBe('not-set-up');
    room.lay('Devoted', 0, -1);
    for (const finishes of ['h1', 't0'])
      expect(room.refusal({ ...room.placing('Prancer', 1, -1), finishes })).toBe('not-set-up');
  });
});
