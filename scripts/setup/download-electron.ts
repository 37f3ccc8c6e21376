// Puts Electron's runtime in the folder of its npm package, which is named on the command line.
// The package's own installer unzips with a native module that a fresh Windows cannot load, and ignores a proxy.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { downloadArtifact, initializeProxy } from '@electron/get';
import { extract } from 'zip-lib';

const PROGRAMS: Record<string, string> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

const folder = process.argv[2] ?? '';
const read = (name: string): unknown => JSON.parse(readFileSync(join(folder, name), 'utf8'));

/** `fetch` says only that it failed, and keeps the reason further down. */
const causesOf = (error: unknown): string[] =>
  error instanceof Error
    ? [error.message || String((error as NodeJS.ErrnoException).code), ...causesOf(error.cause)]
    : [];

let shownTenths = -1;
async function showProgress({ percent }: { percent: number }): Promise<void> {
  const tenths = Math.floor(percent * 10);
  if (tenths > shownTenths) console.log(`Downloading Electron: ${(shownTenths = tenths) * 10}%`);
}

try {
  initializeProxy();
  const zip = await downloadArtifact({
    artifactName: 'electron',
    version: (read('package.json') as { version: string }).version,
    checksums: read('checksums.json') as Record<string, string>,
    cacheRoot: process.env.electron_config_cache,
    downloadOptions: { quiet: true, getProgressCallback: showProgress },
  });
  console.log('Unpacking Electron…');
  rmSync(join(folder, 'dist'), { recursive: true, force: true });
  await extract(zip, join(folder, 'dist'));
  // Last, since it says that the runtime is whole.
  writeFileSync(join(folder, 'path.txt'), PROGRAMS[process.platform] ?? 'electron');
} catch (error) {
  console.error(`Electron could not be fetched: ${causesOf(error).join(': ')}`);
  console.error('Behind a proxy, set HTTPS_PROXY. To use a mirror, set ELECTRON_MIRROR.');
  process.exitCode = 1;
}
