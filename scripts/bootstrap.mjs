// Installs the dependencies if need be, then runs the TypeScript file named first on the command line.
// It is plain JavaScript because on a fresh clone nothing can run TypeScript yet.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.lockfile-hash';

const [major, minor] = process.versions.node.split('.').map(Number);
// In the others, the build's tools cannot `require` an ES module.
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(
    `Spare Seat needs Node 20 from 20.19, or Node 22.12 or later, and this is ${process.versions.node}.`,
  );
  process.exit(1);
}

// `prepare` runs inside npm's own install, whose node_modules must not be replaced under it.
const keepModules = process.argv[2] === '--keep-modules';
const script = process.argv.slice(keepModules ? 3 : 2);

const wanted = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
const installed = keepModules
  ? existsSync('node_modules/tsx')
  : existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted;
// A linked node_modules belongs to another checkout, which `npm ci` would empty.
const borrowed = existsSync('node_modules') && lstatSync('node_modules').isSymbolicLink();

if (!installed && !borrowed) {
  console.log('Installing dependencies…');
  const { status } = spawnSync('npm ci --include=dev --global=false --ignore-scripts --loglevel=error', {
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) process.exit(status ?? 1);
  writeFileSync(STAMP, wanted);
}

const { status } = spawnSync(process.execPath, ['--import', 'tsx', ...script], {
  stdio: 'inherit',
});
process.exit(status ?? 1);
