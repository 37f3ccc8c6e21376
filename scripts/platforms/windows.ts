// Runs the built command line on Node for Windows, under Wine.
import { existsSync } from 'node:fs';
import { cachePath } from '../on-demand';
import { build, runOrExit, tool } from '../setup/commands';
import { ensureSystemPackages } from '../setup/system-packages';
import { fromConda } from './conda';

ensureSystemPackages(['wine', 'wine64']);
const env = {
  ...process.env,
  WINDOWS_NODE: fromConda('nodejs=20.20.0', 'node.exe', ['--platform', 'win-64', '--no-deps']),
  WINEPREFIX: cachePath('wine'),
  WINEDEBUG: '-all',
  // Or Wine offers to download .NET and a browser engine.
  WINEDLLOVERRIDES: 'mscoree=;mshtml=',
};
if (!existsSync(env.WINEPREFIX)) {
  runOrExit(['wineboot', '--init'], { env });
  runOrExit(['winecfg', '-v', 'win10'], { env });
}
build();
runOrExit(tool('vitest', 'run', '--config', 'tests/platforms/vitest.config.ts', 'windows.check'), { env });
