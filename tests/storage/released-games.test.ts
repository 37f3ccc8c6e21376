import { cpSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { startHost, temporaryHome } from '../support/host';

// Games as a release saved them, with what it showed of each. Never change a sample: add another.
describe.each(['games-1'])('the frozen games of %s', (sample) => {
  const path = `tests/fixtures/formats/${sample}`;
  const games = JSON.parse(gunzipSync(readFileSync(`${path}.expected.json.gz`)).toString());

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
});
