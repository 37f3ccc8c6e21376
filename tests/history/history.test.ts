import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PAGE_SIZE } from '@main/history/catalogue';
import { GAME_IDS } from '@shared/games/types';
import { range } from '@shared/lists';
import { codeOf, startHost } from '../support/host';
import { bot, person } from '../support/occupants';

const solo = { game: 'generals', occupants: [person(), bot('greedy')] };

async function afterOneGame() {
  const started = startHost();
  const id = await started.screen.sit(solo);
  const ending = await started.screen.finish();
  const list = (skip = 0) => started.screen.must('history.list', { games: GAME_IDS, skip });
  return { ...started, id, ending, list, path: join(started.home, 'finished', `${id}.jsonl`) };
}

describe('History', () => {
  it('takes a game from Continue when it ends, and counts it in the record', async () => {
    const { screen, id, ending, list } = await afterOneGame();
    const won = Number(ending.outcome.winners.includes(0));
    expect(await screen.must('table.list')).toEqual([]);
    expect(await list()).toMatchObject({
      games: [{ id, winners: ending.outcome.winners }],
      totals: { generals: 1 },
      records: [{ game: 'generals', bot: 'greedy', played: 1, won, lost: 1 - won }],
    });
  });

  it('keeps it when the last move is undone, which opens a practice copy outside the record', async () => {
    const { screen, id, ending, list } = await afterOneGame();
    const before = await list();
    const copy = await screen.must('table.undo', { id, step: ending.step });
    expect(await list()).toEqual(before);
    expect(await screen.watch(id, 0)).toEqual(ending);
    expect(await screen.watch(copy.id, 0)).toMatchObject({
      practice: true,
      outcome: null,
      prompt: { due: true },
    });
    await screen.finish();
    expect(await list()).toMatchObject({
      games: [{ id: copy.id, practice: true }, { id }],
      records: before.records,
    });
  });

  it('gives the sergeant one row in the record, under either of his ids', async () => {
    const { screen } = startHost();
    for (const id of ['sergeant', 'default']) {
      await screen.sit({ game: 'generals', occupants: [person(), bot(id)] });
      await screen.finish();
    }
    const { records } = await screen.must('history.list', { games: GAME_IDS });
    expect(records).toMatchObject([{ bot: 'sergeant', played: 2 }]);
  });

  it('forgets a deleted game', async () => {
    const { screen, id, list } = await afterOneGame();
    await screen.must('table.delete', { id });
    expect(await list()).toMatchObject({ games: [], records: [] });
  });

  it('is made again from the games when its index is gone, and comes in pages', async () => {
    const { home, path, list } = await afterOneGame();
    await list();
    for (const copy of range(PAGE_SIZE + 4)) copyFileSync(path, join(home, 'finished', `copy-${copy}.jsonl`));
    rmSync(join(home, 'history'), { recursive: true });
    const pages = [await list(), await list(PAGE_SIZE)];
    expect(pages.map(({ games }) => games.length)).toEqual([PAGE_SIZE, 5]);
    expect(new Set(pages.flatMap(({ games }) => games.map(({ id }) => id))).size).toBe(PAGE_SIZE + 5);
  });

  it('hands a game whose ending was torn off back to Continue', async () => {
    const { screen, home, id, path, list } = await afterOneGame();
    await screen.must('table.leave');
    await list();
    writeFileSync(path, readFileSync(path, 'utf8').slice(0, -30));
    rmSync(join(home, 'history'), { recursive: true });
    expect((await list()).games).toEqual([]);
    expect(await screen.must('table.list')).toMatchObject([{ id }]);
  });

  it('replays every position, ending on the live one', async () => {
    const { screen, id, ending } = await afterOneGame();
    const steps = await screen.must('table.replay', { id, viewer: 0 });
    expect(steps).toHaveLength(ending.step + 1);
    expect(steps.at(-1).view).toEqual(ending.view);
    expect(steps.flatMap(({ lines }) => lines).slice(ending.log.skipped)).toEqual(ending.log.lines);
  });
});

describe('a replay', () => {
  it('comes in pages that add up to the whole', async () => {
    const { screen, id } = await afterOneGame();
    const page = (range) => screen.must('table.replay', { id, viewer: 0, ...range });
    const first = await page({ count: 3 });
    expect(first).toHaveLength(3);
    expect([...first, ...(await page({ from: 3 }))]).toEqual(await page({}));
  });
});

describe('an exported game', () => {
  const withHeader = (text, change) =>
    text.replace(/.*/, (line) => JSON.stringify({ ...JSON.parse(line), ...change(JSON.parse(line)) }));

  it('never resolves to the other moves of a game with its id', async () => {
    const { screen, id, ending } = await afterOneGame();
    const copy = await screen.must('table.playOn', { id, step: 2 });
    await screen.watch(copy.id, 0);
    const otherEnding = await screen.finish();
    expect(otherEnding.view).not.toEqual(ending.view);
    const first = await screen.must('history.export', { id });
    const second = withHeader(await screen.must('history.export', copy), () => ({ id }));

    const elsewhere = startHost().screen;
    const open = async (text) => (await elsewhere.must('history.import', { name: 'game', text })).id;
    const ids = await Promise.all([first, second, second, first].map(open));
    expect(ids).toEqual([id, ids[1], ids[1], id]);
    expect((await elsewhere.watch(ids[0], 0)).view).toEqual(ending.view);
    expect((await elsewhere.watch(ids[1], 0)).view).toEqual(otherEnding.view);
  });

  it.each([
    ['an impossible date', () => ({ startedAt: 9e15 })],
    [
      'more than 120 characters',
      ({ stock }) => ({ stock: { ...stock, culprit: [{ text: 'x'.repeat(121) }] } }),
    ],
    ['larger than any game writes', () => ({ padding: 'x'.repeat(300_000) })],
  ])('is refused for “%s”', async (words, change) => {
    const { screen, id } = await afterOneGame();
    const text = withHeader(await screen.must('history.export', { id }), change);
    const refusal = await startHost().screen.ask('history.import', { name: 'game', text });
    expect(refusal.error.message).toContain(words);
  });

  it.each([
    ['as it was written', (text) => text],
    ['after a Windows editor', (text) => `\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`],
  ])('opens on another computer %s, once, outside the record', async (_name, resave) => {
    const { screen, id, ending } = await afterOneGame();
    const file = { name: 'game.spareseat', text: resave(await screen.must('history.export', { id })) };
    const elsewhere = startHost().screen;
    expect(await elsewhere.must('history.import', file)).toEqual({ id, finished: true });
    await elsewhere.must('history.import', file);
    expect((await elsewhere.watch(id, 0)).view).toEqual(ending.view);
    expect(await elsewhere.must('history.list', { games: GAME_IDS })).toMatchObject({
      games: [{ id }],
      records: [],
    });
  });

  it('is refused with its line when it was cut short, and nothing is stored', async () => {
    const { screen, id, ending } = await afterOneGame();
    const text = (await screen.must('history.export', { id })).slice(0, -30);
    const elsewhere = startHost().screen;
    const refusal = await elsewhere.ask('history.import', { name: 'game', text });
    expect(codeOf(refusal)).toBe('damaged');
    expect(refusal.error.message).toContain(`Line ${ending.step + 1} `);
    expect(await elsewhere.must('table.list')).toEqual([]);
  });
});
