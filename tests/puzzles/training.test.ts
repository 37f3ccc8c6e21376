import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { inlineThinker } from '@main/bots/thinker';
import { chooseNext } from '@main/puzzles/choose';
import { puzzlesOf, shippedPuzzle } from '@main/puzzles/collection';
import { PROGRESS, recordOf, settle } from '@main/puzzles/progress';
import { expectedScore } from '@shared/glicko';
import { range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { keysOf, provenAgain } from '../../scripts/puzzles/second-proof';
import { codeOf, startHost } from '../support/host';
import { bot, person } from '../support/occupants';
import { rightTurn, secondHalf, wrongTurns } from './support';

const theme = 'win-now';

async function begin(wanted = theme) {
  const started = startHost();
  return { ...started, ...(await started.screen.must('puzzles.current', { theme: wanted })) };
}

describe('a rated puzzle', () => {
  it('comes with nothing that gives it away', async () => {
    const { puzzle } = await begin();
    expect(Object.keys(puzzle).sort()).toEqual(['goal', 'id', 'paratrooper', 'position', 'seen']);
  });

  it('raises the rating once when solved, and then gives way to another', async () => {
    const { screen, puzzle, record } = await begin();
    expect((await screen.must('puzzles.next', { theme })).puzzle).toEqual(puzzle);
    const answer = { id: puzzle.id, turns: [rightTurn(puzzle)] };
    expect(await screen.must('puzzles.try', answer)).toMatchObject({
      debrief: { rating: shippedPuzzle(puzzle.id).rating },
    });
    await screen.must('puzzles.try', answer);
    const next = await screen.must('puzzles.next', { theme });
    expect(next.record).toMatchObject({
      solved: 1,
      run: 1,
      recent: [{ change: next.record.rating - record.rating }],
    });
    expect(next.record.rating).toBeGreaterThan(record.rating);
    expect(next.puzzle.id).not.toBe(puzzle.id);
  });

  it('stays missed through a restart and a second try', async () => {
    const { screen, home, puzzle, record } = await begin();
    const verdict = await screen.must('puzzles.try', { id: puzzle.id, turns: [wrongTurns(puzzle)[0]] });
    expect(Object.keys(verdict)).toEqual(['result', 'line']);
    const again = startHost({ home }).screen;
    await again.must('puzzles.try', { id: puzzle.id, turns: [rightTurn(puzzle)] });
    const now = await again.must('puzzles.current', { theme });
    expect(now).toMatchObject({ puzzle, result: 'missed', record: { tried: 1, solved: 0 } });
    expect(now.record.rating).toBeLessThan(record.rating);
  });

  it('keeps half a win in two through a restart, and counts a wrong finish', async () => {
    const { screen, home, puzzle } = await begin('win-in-two');
    const turns = [rightTurn(puzzle)];
    const { result, line } = await screen.must('puzzles.try', { id: puzzle.id, turns });
    const again = startHost({ home }).screen;
    const current = () => again.must('puzzles.current', { theme: 'win-in-two' });
    // Where every reply loses at once there is no second half.
    expect(await current()).toMatchObject({ turns, result: result === 'solved' ? 'solved' : null });
    if (result === 'solved') return;
    await again.must('puzzles.try', {
      id: puzzle.id,
      turns: [...turns, wrongTurns(secondHalf(puzzle, line))[0]],
    });
    expect(await current()).toMatchObject({ turns, result: 'missed' });
  });

  it.each([
    ['solved', (puzzle) => rightTurn(puzzle), 'hinted', 0],
    ['missed', (puzzle) => wrongTurns(puzzle)[0], 'missed', -1],
  ])('%s after a hint gains nothing, but can lose', async (_name, turnOf, result, direction) => {
    const { screen, puzzle, record } = await begin();
    await screen.must('puzzles.hint', { id: puzzle.id });
    await screen.must('puzzles.try', { id: puzzle.id, turns: [turnOf(puzzle)] });
    const now = await screen.must('puzzles.current', { theme });
    expect([now.result, Math.sign(now.record.rating - record.rating)]).toEqual([result, direction]);
  });

  it('is the same after a look at another theme, unless its hint was seen', async () => {
    const { screen, puzzle } = await begin();
    const lookAway = async () => {
      await screen.must('puzzles.current', { theme: 'survive' });
      return (await screen.must('puzzles.current', { theme })).puzzle.id;
    };
    expect(await lookAway()).toBe(puzzle.id);
    await screen.must('puzzles.hint', { id: puzzle.id });
    expect(await lookAway()).not.toBe(puzzle.id);
  });

  it('belongs to one profile, and no other puzzle touches the rating', async () => {
    const { screen, puzzle } = await begin();
    const other = await screen.must('puzzles.pick', { seed: 1, goal: 'survive' });
    await screen.must('puzzles.reveal', { id: other.id });
    expect(await screen.must('puzzles.record')).toMatchObject({ tried: 0 });
    await screen.must('puzzles.reveal', { id: puzzle.id });
    expect(await screen.must('puzzles.record')).toMatchObject({ recent: [{ result: 'missed' }] });
    await screen.must('profiles.add', { name: 'Bo' });
    expect(await screen.must('puzzles.record')).toMatchObject({ tried: 0 });
  });

  it.each(['zzzzzzz', 'gone@3', '@', 'a@b@1'])('called %s does not exist', async (id) => {
    expect(codeOf(await startHost().screen.ask('puzzles.reveal', { id }))).toBe('no-such-puzzle');
  });
});

describe('the choice of puzzles', () => {
  function train(strength, count, wanted = null) {
    const random = createRandom(strength);
    return range(count).reduce((progress) => {
      const { id, rating } = shippedPuzzle(chooseNext(progress, wanted, 'someone'));
      const isSolved = random.next() < expectedScore(strength, { rating, deviation: 0 });
      const open = { id, theme: wanted, turns: [], hinted: false, result: null };
      return settle({ ...progress, open }, isSolved ? 'solved' : 'missed', rating);
    }, PROGRESS.empty);
  }

  it.each([700, 1200, 1800])('follows a player of strength %i, with no repeats', (strength) => {
    const progress = train(strength, 80);
    expect(recordOf(progress).tried).toBe(80);
    expect(Math.abs(recordOf(progress).rating - strength)).toBeLessThan(150);
    expect(Math.abs(progress.attempts.at(-1).rating - strength)).toBeLessThan(300);
  });

  it('starts a theme over, unrated, only when all of it has been tried', () => {
    const { length } = puzzlesOf({ theme: 'waiting-move' });
    const progress = train(1200, length + 1, 'waiting-move');
    expect(recordOf(progress).tried).toBe(length);
    expect(progress.attempts.at(-1).id).toBe(progress.attempts[0].id);
    expect(recordOf(progress).recent.at(-1).change).toBeNull();
  });

  it('joins two copies of a profile without loss, and only once', () => {
    const [ours, theirs] = [train(700, 5), train(1800, 7, 'survive')];
    const joined = PROGRESS.merge(ours, theirs);
    expect(joined.attempts).toEqual(expect.arrayContaining([...ours.attempts, ...theirs.attempts]));
    expect(PROGRESS.merge(joined, theirs)).toEqual(joined);
  });
});

describe('a player’s own blunders', () => {
  async function careless(occupants, viewer, options = {}) {
    const asked = [];
    const thinker = {
      ...inlineThinker,
      run: (name, input) => (asked.push({ name, input }), inlineThinker.run(name, input)),
    };
    const { screen } = startHost({ thinker });
    const games = [];
    for (const seed of range(6)) {
      games.push(await screen.sit({ game: 'generals', occupants, seed, options }, viewer));
      await screen.finish();
    }
    return { screen, games, asked, record: await screen.must('puzzles.scan') };
  }

  it('come back from their own seat, until they are put right', async () => {
    const { screen, games, record, asked } = await careless([bot('random', 'Dice'), person('Ann')], 1);
    expect(record.ownWaiting).toBeGreaterThan(1);
    const { puzzle, rated } = await screen.must('puzzles.current');
    expect([rated, puzzle.source.opponent, games.includes(puzzle.source.game)]).toEqual([
      false,
      'Dice',
      true,
    ]);
    const steps = await screen.must('table.replay', { id: puzzle.source.game, viewer: 1 });
    const { view, move } = steps[Number(puzzle.id.split('@')[1])];
    expect(puzzle).toMatchObject({
      position: view.position,
      paratrooper: view.paratrooper,
      source: { played: move.action.turn },
    });
    expect(keysOf(provenAgain(puzzle, puzzle.goal))).not.toContain(keysOf([puzzle.source.played])[0]);

    const { line } = await screen.must('puzzles.reveal', { id: puzzle.id });
    expect((await screen.must('puzzles.next')).puzzle.source).toBeUndefined();
    for (let left = record.ownWaiting; left > 0; left--) {
      const { puzzle: own } = await screen.must('puzzles.next', { theme: 'own' });
      const turns = [rightTurn(own)];
      const verdict = await screen.must('puzzles.try', { id: own.id, turns });
      if (verdict.result === 'onward')
        await screen.must('puzzles.try', {
          id: own.id,
          turns: [...turns, rightTurn(secondHalf(own, verdict.line))],
        });
      // The one that was missed waits for the others.
      expect(own.id === puzzle.id).toBe(left === 1);
    }
    expect(line[0].turn).toEqual(rightTurn(puzzle));
    expect(await screen.must('puzzles.next', { theme: 'own' })).toMatchObject({
      puzzle: null,
      record: { rating: record.rating },
    });

    asked.length = 0;
    await screen.must('puzzles.scan');
    expect(asked).toEqual([]);
  });

  it('go with their game, and are not another profile’s', async () => {
    const { screen, games, record } = await careless([person('Ann'), bot('random')], 0);
    expect(record.ownWaiting).toBeGreaterThan(0);
    const { current: first } = await screen.must('profiles.list');
    await screen.must('profiles.add', { name: 'Bo' });
    expect(await screen.must('puzzles.scan')).toMatchObject({ ownWaiting: 0 });
    await screen.must('profiles.switch', { id: first });
    for (const id of games) await screen.must('table.delete', { id });
    expect(await screen.must('puzzles.current', { theme: 'own' })).toMatchObject({
      puzzle: null,
      record: { ownWaiting: 0 },
    });
  });

  it('are not claimed under rules that the prover does not cover', async () => {
    const { record } = await careless([person('Ann'), bot('random')], 0, { lastStand: true });
    expect(record.ownWaiting).toBe(0);
  });
});

describe('the stored puzzles of a profile', () => {
  const SAMPLE = 'tests/fixtures/formats/puzzles-v1.json';

  function withFile() {
    const started = startHost();
    const folder = join(started.home, 'profiles', started.host.profiles.currentId);
    mkdirSync(folder, { recursive: true });
    cpSync(SAMPLE, join(folder, 'puzzles.json'));
    return { ...started, path: join(folder, 'puzzles.json') };
  }

  it('open whole from the frozen sample', async () => {
    const { screen } = withFile();
    expect(await screen.must('puzzles.current', { theme: 'win-in-two' })).toMatchObject({
      turns: JSON.parse(readFileSync(SAMPLE, 'utf8')).data.open.turns,
      record: { tried: 3, solved: 1, ownWaiting: 1 },
    });
    expect(screen.notices()).toEqual([]);
  });

  it('keep every attempt that damage has spared, and say so', async () => {
    const { screen, path } = withFile();
    writeFileSync(path, readFileSync(SAMPLE, 'utf8').replace('"missed"', '"mi?sed"'));
    expect(await screen.must('puzzles.record')).toMatchObject({ tried: 2, solved: 1 });
    expect(screen.notices()).toHaveLength(1);
  });
});
