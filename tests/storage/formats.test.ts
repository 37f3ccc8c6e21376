import { cpSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readPlacement } from '@main/desktop/placement';
import { SettingsStore } from '@main/storage/settings';
import { GAME_IDS } from '@shared/games/types';
import { startHost, temporaryHome } from '../support/host';

// Each sample is a whole data folder as a release wrote it. Never change one: add another.
describe.each(['home-1'])('the frozen folder %s', (sample) => {
  const path = `tests/fixtures/formats/${sample}`;
  const expected = JSON.parse(readFileSync(`${path}.expected.json`, 'utf8'));

  function copy() {
    const home = temporaryHome();
    cpSync(path, home, { recursive: true });
    return home;
  }

  it('opens every game whole, with its draft', async () => {
    const { screen } = startHost({ home: copy() });
    expect(await screen.must('table.list')).toHaveLength(1);
    expect((await screen.must('history.list', { games: GAME_IDS })).totals).toEqual({
      generals: 1,
      scorpion: 1,
      theory: 1,
    });
    for (const [id, game] of Object.entries(expected)) {
      const { step, outcome, draft, practice, seats } = await screen.watch(id, 0);
      expect({ step, outcome, draft, practice, names: seats.map(({ occupant }) => occupant.name) }).toEqual(
        game,
      );
    }
    expect(screen.notices()).toEqual([]);
  });

  it('keeps the settings and the place of the window', () => {
    const home = copy();
    expect(new SettingsStore(home, expect.fail).current).toMatchObject({
      name: 'Zoë',
      theme: 'dark',
      pace: 'slow',
      lastSetups: { scorpion: { options: { size: 6 } } },
    });
    expect(readPlacement(home)).toMatchObject({ width: 1100, height: 700 });
  });
});
