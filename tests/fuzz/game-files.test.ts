import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAME_IDS } from '@shared/games/types';
import { startHost } from '../support/host';
import { bot } from '../support/occupants';
import { expectClean, loggedErrors, mutations, runs } from './support';

const RELEASED = 'tests/fixtures/formats/games-1';
const entriesOf = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const releasedFiles = readdirSync(RELEASED, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.jsonl'))
  .sort()
  .map((path) => entriesOf(readFileSync(join(RELEASED, path), 'utf8')));

async function todaysFile(game: string) {
  const { screen } = startHost();
  const occupants = ['A', 'B', 'C'].map((name) => bot('random', name));
  const id = await screen.sit({ game, occupants }, null);
  await screen.until(({ outcome }) => outcome);
  return entriesOf(await screen.must('history.export', { id }));
}

/** Whatever was let in must be fit for every screen, and come out again as the same game. */
async function expectUsable(screen, { id, finished }) {
  const { game, seats, view } = await screen.watch(id, null);
  for (const viewer of seats.keys()) expectClean(await screen.ask('table.watch', { id, viewer }), viewer);
  if (finished) {
    for (const { startedAt } of (await screen.must('history.list', { games: [game] })).games)
      expect(new Date(startedAt).getTime()).not.toBeNaN();
    expect(await screen.must('history.keepsake', { id })).toEqual(view);
    expect(await screen.must('table.replay', { id, viewer: null, count: 3 })).not.toEqual([]);
    const text = await screen.must('history.export', { id });
    expect(await screen.must('history.import', { name: 'again', text })).toEqual({ id, finished });
  }
  await screen.must('table.delete', { id });
}

describe.each(GAME_IDS)('a changed file of %s', (game) => {
  it('is refused with a reason, or opens whole', async () => {
    const logged = loggedErrors();
    const files = [await todaysFile(game), ...releasedFiles.filter(([header]) => header.game === game)];
    const { screen } = startHost();
    // No bot gets to move in an unfinished game.
    await screen.must('settings.change', { pace: 'slow' });
    const outcomes = new Set<boolean>();
    const part = fc.constantFrom('header', 'events', 'line');

    const property = fc.asyncProperty(
      fc.nat(files.length - 1),
      part,
      fc.nat(),
      mutations,
      async (file, where, line, mutate) => {
        const [header, ...events] = files[file];
        const place = line % Math.max(1, events.length);
        const changed = {
          header: () => [mutate(header), ...events],
          events: () => [header, ...mutate(events)],
          line: () => [header, ...events.map((event, index) => (index === place ? mutate(event) : event))],
        }[where]();
        const text = changed.map((entry) => JSON.stringify(entry)).join('\n');
        const result = await screen.ask('history.import', { name: 'game.spareseat', text });
        expectClean(result, where);
        outcomes.add(result.ok);
        if (result.ok) await expectUsable(screen, result.value as never);
        expect([screen.notices(), logged()]).toEqual([[], []]);
      },
    );
    await fc.assert(property, runs(120));
    expect(outcomes).toEqual(new Set([true, false]));
  });
});
