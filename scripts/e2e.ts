// Builds, then runs the Playwright tests named on the command line: the quick loop for work on the interface.
import { build, runOrExit, tool, withDisplay } from './setup/commands';
import { ensureElectron, installedElectron } from './setup/electron';

if (!installedElectron()) ensureElectron();
build();
runOrExit(withDisplay(tool('@playwright/test', 'test', ...process.argv.slice(2))));
