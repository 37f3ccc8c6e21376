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

  it('gives it back when the last move is undone, and leaves practice out of the record', async () => {
    const { screen, id, ending, list } = await afterOneGame();
    await list();
    await screen.must('table.undo', { id, step: ending.step });
    expect((await list()).games).toEqual([]);
    await screen.finish();
    expect(await list()).toMatchObject({ games: [{ id, practice: true }], records: [] });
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

describe('an exported game', () => {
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
