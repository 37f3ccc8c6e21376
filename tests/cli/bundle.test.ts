import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';

it('loads every chunk of the build on plain Node, even those that few players ever need', () => {
  const chunks = readdirSync('out/main/chunks')
    .map((file) => `out/main/chunks/${file}`)
    .filter((path) => !readFileSync(path, 'utf8').includes('from "electron"'));
  expect(chunks.length).toBeGreaterThan(10);
  const program = chunks.map((path) => `import '${pathToFileURL(path)}';`).join('\n');
  const run = spawnSync(process.execPath, ['--input-type=module'], { input: program, encoding: 'utf8' });
  expect(run).toMatchObject({ status: 0, stderr: '' });
});
