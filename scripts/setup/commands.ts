import { spawn, spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const isRoot = process.getuid?.() === 0;

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

export function findProgram(name: string): string | undefined {
  const files = process.platform === 'win32' ? [`${name}.exe`] : [name];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders
    .flatMap((folder) => files.map((file) => join(folder, file)))
    .find((path) => existsSync(path));
}

/** The command line for one of the project's tools. Going through node needs no shell on any system. */
export function tool(packageName: string, ...args: string[]): string[] {
  const folder = join('node_modules', packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  return [
    process.execPath,
    join(folder, typeof bin === 'string' ? bin : (Object.values(bin)[0] ?? '')),
    ...args,
  ];
}

export function succeeds([program = '', ...args]: string[], options: SpawnSyncOptions = {}): boolean {
  return spawnSync(program, args, { stdio: 'inherit', ...options }).status === 0;
}

export function runOrExit(command: string[], options: SpawnSyncOptions = {}): void {
  if (!succeeds(command, options)) process.exit(1);
}

export async function runTogetherOrExit(...commands: string[][]): Promise<void> {
  const exits = commands.map(([program = '', ...args]) =>
    once(spawn(program, args, { stdio: 'inherit' }), 'exit'),
  );
  if ((await Promise.all(exits)).some(([status]) => status !== 0)) process.exit(1);
}

/** Wraps a command in a virtual display where there is no real one. */
// Without -noreset, Xvfb restarts when its last window closes, and refuses an app that starts just then.
export const withDisplay = (command: string[]): string[] =>
  hasDisplay()
    ? command
    : ['xvfb-run', '--auto-servernum', '--server-args=-noreset -screen 0 3840x2160x24', ...command];

export const build = (): void => runOrExit(tool('electron-vite', 'build', '--logLevel', 'warn'));
