import { build, findProgram, runOrExit, tool, withDisplay } from './setup/commands';
import { ensureElectron } from './setup/electron';
import { displayPackages, ELECTRON_PACKAGES, ensureSystemPackages } from './setup/system-packages';

function step(title: string, work: () => void): void {
  console.log(`\n== ${title}`);
  const started = Date.now();
  work();
  console.log(`== ${title}: ${Math.round((Date.now() - started) / 1000)} s`);
}

// The party tests' phones are browsers.
const guestBrowser = findProgram('chromium') || findProgram('google-chrome') ? [] : ['chromium'];

step('Set-up', () => {
  ensureSystemPackages([...ELECTRON_PACKAGES, ...displayPackages(), ...guestBrowser]);
  if (ensureElectron()) return;
  console.error('The tests need Electron: allow its download, or put micromamba on the PATH (Linux x64).');
  process.exit(1);
});
step('Lint', () => runOrExit(tool('eslint', '--max-warnings', '0', '.')));
step('Types', () => runOrExit(tool('vue-tsc', '--noEmit', '-p', 'tsconfig.json')));
step('Build', build);
step('Unit tests', () => runOrExit(tool('vitest', 'run')));
step('Electron tests', () => runOrExit(withDisplay(tool('@playwright/test', 'test'))));
