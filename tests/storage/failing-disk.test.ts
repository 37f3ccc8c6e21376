import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { codeOf, startHost } from '../support/host';
import { bot, person } from '../support/occupants';

const disk = vi.hoisted(() => ({ fault: null as string | null }));

// Permissions do not stop root, and a full disk needs a mount, so the faults are put in at the system calls.
vi.mock('node:fs', async (original) => {
  const fs = await original<typeof import('node:fs')>();
  const fail = () => {
    throw Object.assign(new Error(disk.fault), { code: disk.fault });
  };
  return {
    ...fs,
    writeSync(file, bytes, offset, length, position) {
      // A disk that fills takes part of a write first.
      const written = fs.writeSync(file, bytes, offset, disk.fault ? 9 : length, position);
      return disk.fault ? fail() : written;
    },
    writeFileSync: (file, data) =>
      disk.fault && (data.length > 0 || disk.fault === 'EROFS') ? fail() : fs.writeFileSync(file, data),
  };
});

afterEach(() => void (disk.fault = null));

const contentsOf = (home: string) =>
  readdirSync(home, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => [entry.name, readFileSync(join(entry.parentPath, entry.name), 'utf8')]);

describe.each([
  ['ENOSPC', 'disk-full'],
  ['EROFS', 'read-only'],
  ['EACCES', 'read-only'],
])('on %s', (fault, code) => {
  it('each change is refused with the reason, no file is touched, and play goes on afterwards', async () => {
    const { screen, home } = startHost();
    const setup = { game: 'scorpion', occupants: [person()] };
    const id = await screen.sit(setup);
    await screen.move();
    const [before, files] = [screen.latest(), contentsOf(home)];

    disk.fault = fault;
    const refusals = [
      await screen.act(await screen.anyAction()),
      await screen.ask('table.create', setup),
      await screen.ask('settings.change', { theme: 'dark' }),
    ];
    expect(refusals.map(codeOf)).toEqual([code, code, code]);
    expect(contentsOf(home)).toEqual(files);
    expect(await screen.watch(id, 0)).toEqual(before);

    disk.fault = null;
    await screen.move();
    await screen.must('table.leave');
    expect((await screen.watch(id, 0)).step).toBe(2);
  });
});

it('keeps the draft that it had when the disk refuses a new one', async () => {
  const { screen } = startHost();
  const id = await screen.sit({
    game: 'theory',
    occupants: ['A', 'B', 'C'].map(person),
    options: { firstArchitect: 0 },
  });
  await screen.move();
  const draft = (text) =>
    screen.ask('table.draft', { id, seat: 0, promptId: screen.latest().prompt.id, draft: { text } });
  await draft('saved');
  disk.fault = 'ENOSPC';
  expect(codeOf(await draft('refused'))).toBe('disk-full');
  expect((await screen.watch(id, 0)).draft).toEqual({ text: 'saved' });
});

it('replays a finished game on a read-only disk', async () => {
  const { screen } = startHost();
  const id = await screen.sit({ game: 'generals', occupants: [person(), bot('random')] });
  const ending = await screen.finish();
  await screen.must('table.leave');
  disk.fault = 'EROFS';
  expect(await screen.watch(id, 0)).toEqual(ending);
  expect(await screen.must('table.replay', { id, viewer: 0 })).toHaveLength(ending.step + 1);
  expect(codeOf(await screen.ask('table.delete', { id }))).toBe('read-only');
});

it("pauses the table and says why when a bot's move cannot be saved", async () => {
  const { screen } = startHost();
  const { id } = await screen.must('table.create', {
    game: 'generals',
    occupants: [person(), bot('random')],
  });
  disk.fault = 'ENOSPC';
  await screen.watch(id, 0);
  expect((await screen.until(({ paused }) => paused)).step).toBe(0);
  expect(screen.notices()).toEqual([expect.stringContaining('disk is full')]);
});
