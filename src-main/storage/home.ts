import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** The one folder of stored data, found without Electron so that the window and the command line share it. */
export function findHome(env: NodeJS.ProcessEnv = process.env, platform: string = process.platform): string {
  if (env.SPARE_SEAT_HOME) return resolve(env.SPARE_SEAT_HOME);
  if (platform === 'win32') return join(env.APPDATA || join(homedir(), 'AppData', 'Roaming'), 'Spare Seat');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Spare Seat');
  return join(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'spare-seat');
}
