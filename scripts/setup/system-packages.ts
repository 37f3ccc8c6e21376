import { spawnSync } from 'node:child_process';
import { CHROMIUMS, findBrowser } from './browser';
import { findProgram, hasDisplay, isRoot, runOrExit } from './commands';

export const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'libxtst6'];
export const ELECTRON_PACKAGES = [...ELECTRON_LIBRARIES, 'fonts-dejavu-core'];

export const displayPackages = (): string[] => (hasDisplay() ? [] : ['xvfb', 'xauth']);

/** The party tests' phones are browsers. */
export const browserPackages = (): string[] => (findBrowser() ? [] : ['chromium']);

// Newer Debian and Ubuntu releases renamed some libraries with a t64 ending.
const namesOf = (name: string): string[] => (name === 'chromium' ? CHROMIUMS : [`${name}t64`, name]);

const output = (program: string, ...args: string[]): string =>
  spawnSync(program, args, { encoding: 'utf8' }).stdout;

const isInstalled = (name: string): boolean =>
  namesOf(name).some((known) => output('dpkg-query', '-W', '-f=${Status}', known).includes('ok installed'));

const installableName = (name: string): string =>
  namesOf(name).find((known) => output('apt-cache', 'show', known).includes('Version:')) ?? name;

/** On Debian and its relatives: installs what is missing as root, and otherwise prints the command and exits. */
export function ensureSystemPackages(packages: string[]): void {
  if (!findProgram('dpkg-query') || !findProgram('apt-get')) return;
  const missing = packages.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  if (!isRoot) {
    const command = `sudo apt-get update && sudo apt-get install -y ${missing.map(installableName).join(' ')}`;
    console.error(`Some system packages are missing. Run this, then try again:\n\n  ${command}\n`);
    process.exit(1);
  }
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  runOrExit(['apt-get', 'update', '-qq']);
  runOrExit(['apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...missing.map(installableName)], {
    env,
  });
}
