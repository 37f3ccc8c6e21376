// Builds, then runs the Playwright tests named on the command line: the quick loop for work on the interface.
import { build, runOrExit, tool, withDisplay } from './setup/commands';
import { ensureElectron, installedElectron } from './setup/electron';
import {
  browserPackages,
  displayPackages,
  ELECTRON_PACKAGES,
  ensureSystemPackages,
} from './setup/system-packages';

ensureSystemPackages([...ELECTRON_PACKAGES, ...displayPackages(), ...browserPackages()]);
if (!installedElectron()) ensureElectron();
build();
runOrExit(withDisplay(tool('@playwright/test', 'test', ...process.argv.slice(2))));
