import { describe, expect, it } from 'vitest';
import { scorpion } from '@main/games/scorpion';
import { MAX_STORY_LENGTH } from '@shared/games/scorpion/constants';
import { Newsroom, sample } from './support';

function asked(room: Newsroom, text: string, by: number) {
  const headline = room.headline(text).id;
  return { room: room.act({ type: 'ask', headline }, by), headline };
}

describe('asking for a story', () => {
  it('holds up play until the author tells it', () => {
    const { room, headline } = asked(sample(2), 'Devoted Gopher Scam', 0);
    expect([0, 1].map((seat) => scorpion.prompt(room.state, seat))).toEqual([
      { kind: 'watch', due: false },
      { kind: 'story', due: true },
    ]);
    expect(room.refusal(room.placing('Drugs', 1, 0))).toBe('story-pending');
    expect(room.refusal({ type: 'ask', headline }, 0)).toBe('story-pending');
    expect(room.refusal({ type: 'tell', headline, story: 'Mine' }, 0)).toBe('not-author');
    expect(room.refusal({ type: 'takeBack' }, 0)).toBe('not-asked');
    expect(room.refusal({ type: 'tell', headline, story: ' \n' }, 1)).toBe('empty-story');

    room.act({ type: 'tell', headline, story: ' He sold\nthe <b>same</b> hole twice. ' }, 1);
    expect(room.headline('Devoted Gopher Scam').story).toEqual({
      by: 1,
      text: 'He sold the <b>same</b> hole twice.',
    });
    expect(room.log.at(-1)).toBe('Bob on “Devoted Gopher Scam”: He sold the <b>same</b> hole twice.');
    expect(room.view.asked).toBe('place');
    expect(room.refusal({ type: 'ask', headline }, 0)).toBe('already-told');
  });

  it('accepts a story told aloud', () => {
    const { room, headline } = asked(sample(1), 'Gopher Scam', 1);
    room.act({ type: 'tell', headline, story: null }, 0);
    expect(room.headline('Gopher Scam').story).toEqual({ by: 0, text: null });
  });

  it('lets an author write unasked, and drops the story when the headline grows', () => {
    const room = sample(1);
    const headline = room.headline('Gopher Scam').id;
    expect(room.refusal({ type: 'tell', headline, story: null }, 0)).toBe('empty-story');
    room.act({ type: 'tell', headline, story: 'Holes.' }, 0).lay('Devoted', 0, -1);
    expect(room.headline('Devoted Gopher Scam')).toMatchObject({ author: 1, story: null });
  });

  it('limits a story’s length', () => {
    const action = { type: 'tell', headline: 'x', story: 'a'.repeat(MAX_STORY_LENGTH + 1) };
    expect(scorpion.schemas.action.safeParse(action).success).toBe(false);
  });

  it('goes on after the game, when nothing can be taken back', () => {
    const room = new Newsroom().finish();
    const last = room.view.headlines.find(({ cards }) => cards.some(({ id }) => id.endsWith('12')));
    const { headline } = asked(room, last?.text ?? '', 1);
    expect(scorpion.prompt(room.state, 0)).toEqual({ kind: 'story', due: true });
    expect(room.refusal({ type: 'takeBack' }, 0)).toBe('too-late');
    room.act({ type: 'tell', headline, story: 'The end.' }, 0);
    expect(scorpion.outcome(room.state)?.winners).toEqual([0, 1]);
  });
});

describe('a challenge', () => {
  it('returns the last card and the turn to its author, and the next hand to the stock', () => {
    const { room } = asked(sample(2), 'Devoted Abraham Lincoln', 0);
    expect(room.view.request).toMatchObject({ canTakeBack: true, canDecline: false });
    room.act({ type: 'takeBack' }, 1);
    expect(room.state.board).toEqual(sample(1).lay('Devoted', 0, -1).state.board);
    expect(room.view.takenBack).toEqual([{ card: 't1', answer: 1, place: { row: 1, column: -1 } }]);
    expect(room.lay('Prancer', 1, 1).view).toMatchObject({ mover: 0, takenBack: [] });
  });

  it('returns both cards when the first of a turn is taken back, but keeps others’ punctuation', () => {
    const room = sample(2);
    room.act({
      type: 'punctuate',
      headline: room.headline('Devoted Gopher Scam').id,
      marks: ['comma', 'colon'],
    });
    asked(room, 'Devoted, Gopher: Scam', 0).room.act({ type: 'takeBack' }, 1);
    expect(room.view.hand).toHaveLength(2);
    expect(room.lay('Devoted', 0, -1).texts).toEqual(['Devoted Gopher: Scam']);
  });

  it('cannot unseat a card once the next turn has a card down', () => {
    const { room } = asked(sample(2).lay('Drugs', 1, 0), 'Devoted Gopher Scam', 0);
    expect(room.view.request?.canTakeBack).toBe(false);
    expect(room.refusal({ type: 'takeBack' }, 1)).toBe('too-late');
    expect(room.refusal({ type: 'decline' }, 1)).toBe('story-owed');
  });

  it('is only a nudge where sense is breakable', () => {
    const { room } = asked(sample(1, { sense: 'breakable' }), 'Gopher Scam', 1);
    expect(room.refusal({ type: 'takeBack' }, 0)).toBe('too-late');
    expect(room.act({ type: 'decline' }, 0).view).toMatchObject({ request: null, asked: 'place' });
  });
});
