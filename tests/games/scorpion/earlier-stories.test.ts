import { describe, expect, it } from 'vitest';
import { sample } from './support';

const STORY = 'He sold the same hole twice.';

const tell = (room, text, story) => ({ type: 'tell', headline: room.headline(text).id, story }) as const;

/** Ann has told “Gopher Scam”, and Bob has made it longer. */
function grown(options = {}) {
  const room = sample(1, options);
  return room.act(tell(room, 'Gopher Scam', STORY), 0).lay('Devoted', 0, -1);
}

describe('a filed story', () => {
  it('stays beside its headline as that grows, and not beside one that crosses it', () => {
    const room = grown().lay('Abraham Lincoln', 1, -1).lay('Russia', 0, -2);
    expect(room.headline('Russia Devoted Gopher Scam')).toMatchObject({
      story: null,
      earlier: [{ headline: 'Gopher Scam', by: 0, text: STORY }],
    });
    expect(room.headline('Devoted Abraham Lincoln').earlier).toEqual([]);
  });

  it.each([0, 1])('can be filed again by its writer or by the new author (seat %i)', (seat) => {
    const room = grown();
    room.act(tell(room, 'Devoted Gopher Scam', STORY), seat);
    expect(room.view.headlines).toMatchObject([{ story: { by: seat, text: STORY }, earlier: [] }]);
    expect(room.refusal(tell(room, 'Devoted Gopher Scam', 'Rewritten.'), seat)).toBeNull();
  });

  it('is not displaced by someone else’s story, and does not displace it', () => {
    const room = grown();
    room.act({ type: 'ask', headline: room.headline('Devoted Gopher Scam').id }, 0);
    expect(room.refusal(tell(room, 'Devoted Gopher Scam', STORY), 0)).toBe('not-author');
    room.act(tell(room, 'Devoted Gopher Scam', 'Another tale.'), 1);
    expect(room.view.headlines[0].earlier).toMatchObject([{ text: STORY }]);
    expect(room.refusal(tell(room, 'Devoted Gopher Scam', STORY), 0)).toBe('not-author');
  });

  it('returns to its headline when the new card is taken back', () => {
    const room = grown();
    room
      .act({ type: 'ask', headline: room.headline('Devoted Gopher Scam').id }, 0)
      .act({ type: 'takeBack' }, 1);
    expect(room.view.headlines).toMatchObject([{ story: { text: STORY }, earlier: [] }]);
  });

  it('follows a renamed card, and stays on offer when its headline is taken apart', () => {
    const room = sample(1, { permanence: 'breakable' });
    room.act(tell(room, 'Gopher Scam', STORY), 0).act({ type: 'rename', card: 't0', answer: 0 });
    expect(room.headline('Haiti Scam').earlier).toMatchObject([{ text: STORY }]);
    room.act({ type: 'remove', card: 'h0' });
    expect(room.view.looseStories).toMatchObject([{ headline: 'Gopher Scam', text: STORY }]);
  });
});
