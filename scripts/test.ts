import { requireBrowser } from './setup/browser';
import { build, runOrExit, runTogetherOrExit, tool, withDisplay } from './setup/commands';
import { ensureElectron } from './setup/electron';
import {
  browserPackages,
  displayPackages,
  ELECTRON_PACKAGES,
  ensureSystemPackages,
} from './setup/system-packages';

async function step(title: string, work: () => void | Promise<void>): Promise<void> {
  console.log(`\n== ${title}`);
  const started = Date.now();
  await work();
  console.log(`== ${title}: ${Math.round((Date.now() - started) / 1000)} s`);
}

await step('Set-up', () => {
  ensureSystemPackages([...ELECTRON_PACKAGES, ...displayPackages(), ...browserPackages()]);
  requireBrowser();
  if (ensureElectron()) return;
  console.error('The tests need Electron: allow its download, or put micromamba on the PATH (Linux x64).');
  process.exit(1);
});
await step('Lint and types', () =>
  runTogetherOrExit(
    tool('eslint', '--max-warnings', '0', '.'),
    tool('vue-tsc', '--noEmit', '-p', 'tsconfig.json'),
  ),
);
await step('Build', build);
await step('Unit tests', () => runOrExit(tool('vitest', 'run')));
await step('Electron tests', () => runOrExit(withDisplay(tool('@playwright/test', 'test'))));
