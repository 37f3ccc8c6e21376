import { spawnSync } from 'node:child_process';
import { build, hasDisplay, isRoot, runOrExit } from './setup/commands';
import { ensureElectron } from './setup/electron';

/** Returns why the window could not be shown, or null once it has been closed. */
function openWindow(): string | null {
  if (!hasDisplay()) return 'There is no display';
  const electron = ensureElectron();
  if (!electron) return 'There is no Electron runtime';
  // Editors built on Electron set this in their terminals, and it would turn ours into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  // Chromium's sandbox refuses to run as root.
  const args = ['.', ...(isRoot ? ['--no-sandbox'] : []), ...process.argv.slice(2)];
  const { status, signal } = spawnSync(electron, args, { stdio: 'inherit', env });
  return status === 0 || signal === 'SIGINT' || signal === 'SIGTERM' ? null : 'Electron could not run here';
}

build();
const obstacle = openWindow();
if (obstacle) {
  console.log(`${obstacle}, so Spare Seat is served to your browser instead.`);
  runOrExit([process.execPath, 'out/main/cli.js', 'serve']);
}
