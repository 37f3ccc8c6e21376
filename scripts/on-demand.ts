import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Large downloads live outside the checkout, so that a second clone need not fetch them again. */
export const cachePath = (...parts: string[]): string =>
  join(process.env.SPARE_SEAT_CACHE ?? join(homedir(), '.cache', 'spare-seat'), ...parts);

/** Installs a package that a plain install must not carry, and returns its folder. */
export function installOnDemand(name: string, version: string): string {
  const prefix = cachePath('packages', `${name.replace(/\W/g, '-')}-${version}`);
  const done = join(prefix, 'installed');
  if (!existsSync(done)) {
    console.error(`Installing ${name} ${version} in ${prefix}`);
    mkdirSync(prefix, { recursive: true });
    writeFileSync(join(prefix, 'package.json'), '{ "private": true }\n');
    execSync(`npm install --ignore-scripts ${name}@${version}`, { cwd: prefix, stdio: ['ignore', 2, 2] });
    writeFileSync(done, '');
  }
  return join(prefix, 'node_modules', name);
}
