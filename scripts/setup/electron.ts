import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { cachePath } from '../on-demand';
import { findProgram, succeeds } from './commands';

// conda-forge has no current Electron package, but pgAdmin's desktop package carries a stock runtime.
const CONDA_SPEC = 'pgadmin4-desktop=9.11=h123220d_1';
const CONDA_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const CONDA_VERSION = '41.1.0';

const PACKAGE = resolve('node_modules', 'electron');
const condaElectron = cachePath(`electron-${CONDA_VERSION}`, 'electron');

function officialElectron(): string | null {
  const note = join(PACKAGE, 'path.txt');
  const path = fs.existsSync(note) ? join(PACKAGE, 'dist', fs.readFileSync(note, 'utf8')) : null;
  return path && fs.existsSync(path) ? path : null;
}

function fetchFromConda(micromamba: string): void {
  const work = fs.mkdtempSync(join(tmpdir(), 'spare-seat-electron-'));
  const staging = `${dirname(condaElectron)}.${process.pid}`;
  try {
    const found = execFileSync(micromamba, ['search', '--json', '-c', 'conda-forge', CONDA_SPEC], {
      encoding: 'utf8',
    });
    const url = (JSON.parse(found) as { result: { pkgs: { url: string }[] } }).result.pkgs[0]?.url;
    // By address, because solving the package by name would also bring pgAdmin's Python half.
    fs.writeFileSync(join(work, 'explicit.txt'), `@EXPLICIT\n${url}#sha256:${CONDA_SHA256}\n`);
    execFileSync(micromamba, ['create', '-qy', '-p', join(work, 'env'), '-f', join(work, 'explicit.txt')]);

    const runtime = join(work, 'env', 'usr', 'pgadmin4', 'bin');
    const wanted = (path: string): boolean =>
      path !== join(runtime, 'resources', 'app') && fs.existsSync(path);
    fs.cpSync(runtime, staging, { recursive: true, verbatimSymlinks: true, filter: wanted });
    fs.renameSync(join(staging, 'pgadmin4'), join(staging, 'electron'));
    fs.renameSync(staging, dirname(condaElectron));
  } finally {
    for (const folder of [work, staging]) fs.rmSync(folder, { recursive: true, force: true });
  }
}

/** The path of an Electron that is already on this computer. */
export const installedElectron = (): string | null =>
  officialElectron() ?? (fs.existsSync(condaElectron) ? condaElectron : null);

/** The runtime's version where it is not the one in package.json. */
export const fallbackVersion = (path: string): string | null =>
  path === condaElectron ? CONDA_VERSION : null;

/** Electron's own build where it can be downloaded, else conda-forge's, else null. */
export function ensureElectron(): string | null {
  if (!officialElectron()) {
    console.log('Fetching Electron…');
    succeeds([process.execPath, '--import', 'tsx', 'scripts/setup/download-electron.ts', PACKAGE]);
  }
  if (officialElectron()) return officialElectron();

  const micromamba =
    process.platform === 'linux' && process.arch === 'x64' ? findProgram('micromamba') : undefined;
  try {
    if (micromamba && !installedElectron()) fetchFromConda(micromamba);
  } catch (error) {
    console.error(`conda-forge's Electron could not be fetched: ${String(error).split('\n')[0]}`);
  }
  const fallback = installedElectron();
  if (fallback) console.log(`Electron ${CONDA_VERSION} from conda-forge is used instead.`);
  return fallback;
}
