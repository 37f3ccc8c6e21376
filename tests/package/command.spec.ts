import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';

const SEATS = { generals: 'general,greedy', scorpion: 'default', theory: 'plain,punster,fan' };

const sources = {
  'an npm pack tarball'(folder: string) {
    execFileSync('npm', ['pack', '--pack-destination', folder], { stdio: 'ignore' });
    return join(folder, readdirSync(folder)[0]);
  },
  'a git URL': () => `git+${pathToFileURL('.')}`,
};

for (const [name, source] of Object.entries(sources)) {
  test(`the command works when installed from ${name}`, async () => {
    const folder = mkdtempSync(join(tmpdir(), 'spare-seat-install-'));
    execFileSync('npm', ['install', '--prefix', folder, source(folder)], { cwd: folder });
    const command = join(folder, 'node_modules', '.bin', 'spare-seat');
    const options = { cwd: folder, env: { ...process.env, SPARE_SEAT_HOME: join(folder, 'home') } };

    for (const [game, seats] of Object.entries(SEATS)) {
      const result = execFileSync(
        command,
        ['arena', '--game', game, '--seats', seats, '--games', '1', '--json'],
        options,
      );
      expect(JSON.parse(String(result)).finished).toBe(1);
    }
    const server = spawn(command, ['serve'], options);
    try {
      const [printed] = await once(server.stdout, 'data');
      expect(await (await fetch(/http:\S+/.exec(String(printed))[0])).text()).toContain(
        '<title>Spare Seat</title>',
      );
    } finally {
      server.kill();
      await once(server, 'exit');
      rmSync(folder, { recursive: true });
    }
  });
}
