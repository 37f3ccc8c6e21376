// Plays all three games as a guest in WebKit, the engine of every browser on an iPhone.
import { build, runOrExit, tool, withDisplay } from '../setup/commands';
import { displayPackages, ensureSystemPackages } from '../setup/system-packages';

ensureSystemPackages(['webkit2gtk-driver', 'fonts-dejavu-core', ...displayPackages()]);
build();
runOrExit(withDisplay(tool('vitest', 'run', '--config', 'tests/platforms/vitest.config.ts', 'webkit.check')));
