import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { startHost, temporaryHome } from '../support/host';
import { person } from '../support/occupants';

const reader = vi.hoisted(() => ({ changed: false }));

// Stands for any later change to how lists are read.
vi.mock('@main/games/theory/read-list', async (original) => {
  const { readList } = await original<typeof import('@main/games/theory/read-list')>();
  return { readList: (text, imposed) => (reader.changed ? ['something else'] : readList(text, imposed)) };
});

afterEach(() => void (reader.changed = false));

// Games as a release saved them, with what it showed of each. Never change a sample: add another.
describe.each(['games-1', 'games-2'])('the frozen games of %s', (sample) => {
  const path = `tests/fixtures/formats/${sample}`;
  const games = JSON.parse(gunzipSync(readFileSync(`${path}.expected.json.gz`)).toString());
  const finished = Object.keys(games).filter((name) => games[name].steps.length > 0);

  function open() {
    const home = temporaryHome();
    cpSync(path, home, { recursive: true });
    return startHost({ home });
  }

  async function expectAsReleased(screen, { id, seen, steps }) {
    for (const snapshot of seen) expect(await screen.watch(id, snapshot.viewer)).toMatchObject(snapshot);
    if (steps.length > 0) expect(await screen.must('table.replay', { id, viewer: 1 })).toMatchObject(steps);
    expect(screen.notices()).toEqual([]);
  }

  it.each(Object.keys(games))('shows %s as it was', (name) => expectAsReleased(open().screen, games[name]));

  it.each(finished)(
    'exports %s in the current format, and no change to the reader of lists alters it',
    async (name) => {
      reader.changed = true;
      const { id, seen, steps } = games[name];
      const text = await open().screen.must('history.export', { id });
      expect(text).toContain('"version":2');
      const elsewhere = startHost().screen;
      await elsewhere.must('history.import', { name, text });
      await expectAsReleased(elsewhere, {
        id,
        seen: seen.map((shown) => ({ ...shown, series: null })),
        steps,
      });
    },
  );

  if (sample === 'games-2')
    it('lists the match that is between games', async () => {
      const listed = await open().screen.must('table.list');
      expect(listed).toContainEqual(
        expect.objectContaining({ id: games['generals-two'].id, betweenGames: true }),
      );
    });

  if (sample === 'games-1')
    it('leaves a file alone until it is played on, and then keeps its stray “3.”', async () => {
      const { id, seen } = games['theory-half-written'];
      const { screen, home, host } = open();
      const saved = (folder) => readFileSync(join(folder, 'tables', `${id}.jsonl`), 'utf8');
      await screen.watch(id, 1);
      expect(saved(home)).toBe(saved(path));
      await screen.move();
      await host.close();

      reader.changed = true;
      const { view, step } = await startHost({ home }).screen.watch(id, 0);
      expect(step).toBe(seen[0].step + 1);
      expect(view.screen.entries.map(({ text }) => text)).toContain('3.');
      expect(saved(home)).toContain('"reading"');
    });
});

it('learns the whole name of whoever a stand-in of version 1 keeps the seat for', async () => {
  const home = temporaryHome();
  mkdirSync(join(home, 'tables'));
  cpSync('tests/fixtures/formats/stand-in-1.jsonl', join(home, 'tables', 'kept.jsonl'));
  const { seats, practice } = await startHost({ home }).screen.watch('kept', null);
  expect(seats[1].occupant.keeps).toBe('Bartholomew Featherstone');
  expect(practice).toBe(false);
});

it('takes a saved list that lacks its reading for damage, and does not read its text again', async () => {
  const { screen, home } = startHost();
  const id = await screen.sit({
    game: 'theory',
    occupants: ['A', 'B', 'C'].map(person),
    options: { firstArchitect: 0 },
  });
  await screen.move();
  await screen.move();
  const text = readFileSync(join(home, 'tables', `${id}.jsonl`), 'utf8').replace('"reading"', '"other"');
  const refusal = await startHost().screen.ask('history.import', { name: 'game', text });
  expect(refusal.error.message).toContain('Move 2 ');
});
