// Installs the .deb that `npm run package` made, tests it with no network but loopback, and removes it again.
import { existsSync } from 'node:fs';
import { isRoot, runOrExit, succeeds, tool } from '../setup/commands';
import { ELECTRON_PACKAGES, ensureSystemPackages } from '../setup/system-packages';
import { DEB_PATH } from './deb';

if (!isRoot || !existsSync(DEB_PATH)) {
  console.error(`This needs root on Debian or Ubuntu, and ${DEB_PATH} from \`npm run package\`.`);
  process.exit(1);
}
if (succeeds(['dpkg-query', '--status', 'spare-seat'], { stdio: 'ignore' })) {
  console.error('Spare Seat is installed here already, and this test would replace and then remove it.');
  process.exit(1);
}
ensureSystemPackages([...ELECTRON_PACKAGES, 'xvfb', 'xauth', 'iproute2', 'strace']);

const playwright = (file: string): string[] =>
  tool('@playwright/test', 'test', '--config', 'tests/package', file);
const unplugged = [
  'unshare',
  '--net',
  'sh',
  '-c',
  'ip link set lo up && exec "$@"',
  'sh',
  'xvfb-run',
  '--auto-servernum',
];

runOrExit(['dpkg', '--install', DEB_PATH]);
const passed = succeeds([...unplugged, ...playwright('installed')]);
runOrExit(['dpkg', '--purge', 'spare-seat']);
// This one installs from the registry, so it keeps the network.
process.exit(succeeds(playwright('command')) && passed ? 0 : 1);
