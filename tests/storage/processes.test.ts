import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';
import { beforeAll, expect, it } from 'vitest';
import { GAME_IDS } from '@shared/games/types';
import { createRandom } from '@shared/random';
import { aliases } from '../../scripts/aliases';
import { codeOf, startHost, temporaryHome } from '../support/host';
import { bot, person } from '../support/occupants';

const KILLS = 200;
const FOLDER = resolve('.cache', 'player-process');

// Bundled, since it is started hundreds of times.
beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: aliases },
    ssr: { noExternal: true },
    build: { ssr: 'tests/storage/player-process.ts', outDir: FOLDER, target: 'node20.19' },
  });
});

const startProcess = (...args: string[]) =>
  spawn(process.execPath, [join(FOLDER, 'player-process.js'), ...args], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });

/** Lets bots play until `moves` more were accepted, kills them mid-flight, and returns the last step announced. */
async function playUntilKilled(home: string, id: string, moves: number) {
  const child = startProcess('play', home, id);
  const exited = once(child, 'exit');
  const announced = [];
  for await (const line of createInterface(child.stdout)) {
    announced.push(line);
    if (announced.length > moves || line.endsWith('over')) child.kill('SIGKILL');
  }
  expect((await exited)[1]).toBe('SIGKILL');
  return parseInt(announced.at(-1));
}

it(`keeps every accepted action through ${KILLS} kills`, { timeout: 900_000 }, async () => {
  const random = createRandom(1);
  const { screen, home } = startHost();
  let id = null;
  for (let kill = 0; kill < KILLS; kill++) {
    const occupants = [bot('random'), bot('random'), bot('random')];
    id ??= (await screen.must('table.create', { game: GAME_IDS[kill % GAME_IDS.length], occupants })).id;
    const accepted = await playUntilKilled(home, id, 1 + random.below(8));

    const { step, outcome } = await screen.watch(id, null);
    await screen.must('table.leave');
    expect(step).toBeGreaterThanOrEqual(accepted);
    if (outcome) id = null;
  }
  expect(screen.notices()).toEqual([]);
});

it('keeps a second process out of an open table until the first is gone', async () => {
  const { screen, home } = startHost();
  const { id } = await screen.must('table.create', { game: 'scorpion', occupants: [person()] });
  const child = startProcess('play', home, id);
  await once(child.stdout, 'data');
  expect(codeOf(await screen.ask('table.watch', { id, viewer: 0 }))).toBe('locked');
  expect(codeOf(await screen.ask('table.delete', { id }))).toBe('locked');
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(codeOf(await screen.ask('table.watch', { id, viewer: 0 }))).toBe('accepted');
});

it('ignores a lock that is no longer renewed, even if its process id is in use', async () => {
  const { screen, home } = startHost();
  const { id } = await screen.must('table.create', { game: 'scorpion', occupants: [person()] });
  const claim = join(home, 'locks', `${id}@${process.ppid}`);
  mkdirSync(join(home, 'locks'), { recursive: true });
  writeFileSync(claim, '');
  expect(codeOf(await screen.ask('table.watch', { id, viewer: 0 }))).toBe('locked');
  const lastMinute = new Date(Date.now() - 60_000);
  utimesSync(claim, lastMinute, lastMinute);
  expect(codeOf(await screen.ask('table.watch', { id, viewer: 0 }))).toBe('accepted');
});

it('adds nothing to a game that another process played on while its own lock had lapsed', async () => {
  const { screen, home } = startHost();
  const id = await screen.sit({ game: 'scorpion', occupants: [person()] });
  const clearLocks = () => rmSync(join(home, 'locks'), { recursive: true });
  clearLocks();
  await screen.move();
  clearLocks();
  appendFileSync(join(home, 'tables', `${id}.jsonl`), '{"type":"undo","step":0}\n');
  expect(codeOf(await screen.act(await screen.anyAction()))).toBe('locked');
});

it('clears away half-written files at launch, but not one that is being written', async () => {
  const home = temporaryHome();
  mkdirSync(join(home, 'tables'));
  const [left, live] = ['a', 'b'].map((id) => join(home, 'tables', `${id}.jsonl.${process.ppid}.tmp`));
  for (const path of [left, live]) writeFileSync(path, '{');
  utimesSync(left, 0, 0);
  await startHost({ home }).host.close();
  expect([left, live].map(existsSync)).toEqual([false, true]);
});

it('loses no change when processes update one file at once', async () => {
  const home = temporaryHome();
  await Promise.all([1, 2, 3].map(() => once(startProcess('count', home, '60'), 'exit')));
  expect(JSON.parse(readFileSync(join(home, 'counter.json'), 'utf8')).data).toBe(180);
});
