import { describe, expect, it } from 'vitest';
import { theory } from '@main/games/theory';
import { MAX_ENTRIES, MAX_ENTRY_LENGTH } from '@shared/games/theory/limits';
import { startGame } from './harness';

describe('the countdown', () => {
  const writing = () => {
    const game = startGame(3, { countdown: true });
    game.arrange();
    return game;
  };

  it('gives 90 seconds and then 20, only while writing and only as an option', () => {
    const game = writing();
    expect(theory.timing?.hurry(game.state)).toEqual({
      minimumMs: 90_000,
      countdownMs: 20_000,
      onPaper: false,
    });
    game.playUntil('vote');
    expect(theory.timing?.hurry(game.state)).toBeNull();
    const calm = startGame();
    calm.arrange();
    expect(theory.timing?.hurry(calm.state)).toBeNull();
  });

  it('counts a valid draft as finished', () => {
    const game = writing();
    game.expire(0, game.listFor(0));
    game.playUntil('vote');
    expect(game.view().round.lists[0]).toMatchObject({ unfinished: false, culprit: 0 });
  });

  it('reads an unfinished list as it stands: no culprit, but open to votes', () => {
    const game = writing();
    game.expire(0, 'Car\nFast food');
    game.playUntil('continue');
    const { lists, pot, gains } = game.view().round;
    expect(lists[0]).toMatchObject({ unfinished: true, culprit: null });
    expect(lists[0].entries).toEqual([{ text: 'Car', role: 'keyword' }, { text: 'Fast food' }]);
    expect([pot?.matched, gains?.[0]]).toEqual([[1], 1]);
  });

  it('cuts an unfinished list to the limits', () => {
    const game = writing();
    game.expire(0, `${'long '.repeat(99)}\n${'word\n'.repeat(500)}`);
    const entries = game.view(0).screen?.entries;
    expect([entries?.length, entries?.[0].text.length]).toEqual([MAX_ENTRIES, MAX_ENTRY_LENGTH]);
  });

  it('has a late Architect name a culprit in secret before the reading', () => {
    const game = writing();
    game.write(0, 1);
    game.write(1, 0);
    game.expire(2);
    expect(theory.prompt(game.state, 2)).toMatchObject({ kind: 'accuse', secret: true });
    game.act(2, { type: 'accuse', culprit: 1 });
    expect(game.view().round.lists.map(({ culprit }) => culprit)).toEqual([null]);
    game.playUntil('vote');
    expect(game.view().round.pot).toEqual({ culprit: 1, matched: [0], kept: 2 });
  });
});

describe('secret accomplices', () => {
  it('deals one common accomplice, and a different secret one to everyone', () => {
    const game = startGame(6, { secretAccomplices: true });
    game.arrange({ sides: [0, 1], common: 1 });
    expect(game.view().round.accomplices).toEqual([{ text: 'The moon' }]);
    const secrets = [0, 1, 2, 3, 4, 5].map((seat) => game.view(seat).screen?.task?.accomplices[1]);
    expect(new Set(secrets).size).toBe(6);
    expect(JSON.stringify(game.view(0))).not.toContain(secrets[1]);
  });

  it('shows each when the reading reaches it', () => {
    const game = startGame(3, { secretAccomplices: true });
    game.arrange({ common: 0 });
    const secret = game.view(0).screen?.secret;
    game.playUntil('read');
    const seen = [1, 2, 3].map(() => (game.act(0, { type: 'read' }), game.view().round.lists[0].secret));
    expect(seen).toEqual([null, null, secret]);
    expect(game.log().at(-1)).toBe(`Alphonse’s secret accomplice is “${secret?.text}”.`);
  });

  it('leaves the Architect free to play both face up', () => {
    const game = startGame(3, { secretAccomplices: true });
    game.arrange();
    expect([game.view().round.accomplices.length, game.view(0).screen?.secret]).toEqual([2, null]);
  });
});

describe('stars at the table', () => {
  const faces = [
    [{ text: 'A carpet', star: 'epic' as const }, { text: 'A kettle' }],
    [{ text: 'Snow White', star: 'brief' as const }],
  ];
  const binding = (options: object, sides: number[]) => {
    const game = startGame(3, options, { faces });
    game.arrange({ sides });
    return game.view(0).screen?.task?.binding;
  };

  it('bind only under the option', () => expect(binding({}, [0, 0])).toBeUndefined());

  it('bind by the first starred accomplice alone', () => {
    expect(binding({ stars: true }, [0, 0])).toEqual({ star: 'epic', accomplice: 0 });
    expect(binding({ stars: true }, [1, 0])).toEqual({ star: 'brief', accomplice: 1 });
  });

  it('refuse a list that breaks them', () => {
    const game = startGame(3, { stars: true }, { faces });
    game.arrange();
    expect(game.attempt(0, { type: 'write', text: game.listFor(0) })).toBe('star');
  });
});

describe('paper', () => {
  const reading = () => {
    const game = startGame(3, { paper: true });
    game.arrange();
    game.act(0, { type: 'accuse', culprit: 0 });
    game.playUntil('read');
    return game;
  };

  it('takes only a culprit, which stays secret until the list has been read aloud', () => {
    const game = reading();
    expect(game.view().round.lists[0]).toMatchObject({ paper: true, culprit: null });
    game.playUntil('vote');
    expect(game.view().round.lists[0]).toMatchObject({ paper: true, entries: [], culprit: 0 });
    expect(game.view().round.pot?.matched).toContain(0);
  });

  it('lets the list be typed in, but not with another culprit', () => {
    const game = reading();
    expect(game.attempt(0, { type: 'write', text: game.listFor(0, 1) })).toBe('other-culprit');
    expect(game.attempt(0, { type: 'write', text: 'Car' })).toBe('missing-accomplice');
    game.write(0);
    game.playUntil('vote');
    expect(game.view().round.lists[0]).toMatchObject({ paper: false, entries: { length: 5 } });
  });
});
