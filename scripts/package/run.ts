import { readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build as buildPackages } from 'electron-builder';
import { build, findProgram } from '../setup/commands';
import { ensureElectron, fallbackVersion } from '../setup/electron';
import { ensureSystemPackages } from '../setup/system-packages';
import { builderConfig } from './builder-config';
import { buildDeb } from './deb';

const onLinux = process.platform === 'linux';

const electron = ensureElectron();
if (!electron) throw new Error('There is no Electron runtime to package.');
const substitute = fallbackVersion(electron);

if (onLinux) {
  // The default takes minutes longer to save a few per cent.
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '3';
  // Otherwise electron-builder downloads a 7-Zip of its own to compress the tarball.
  ensureSystemPackages(['p7zip-full']);
  const sevenZip = findProgram('7za');
  if (sevenZip) process.env.ELECTRON_BUILDER_7ZIP_PATH ??= sevenZip;
}

rmSync('dist', { recursive: true, force: true });
build();
await buildPackages({
  publish: 'never',
  config: {
    ...builderConfig,
    ...(substitute && { electronDist: dirname(electron), electronVersion: substitute }),
  },
});

const unpacked = readdirSync('dist').find((entry) => entry.endsWith('-unpacked'));
if (onLinux && unpacked && findProgram('dpkg-deb')) buildDeb(join('dist', unpacked));
else if (onLinux) console.log('There is no dpkg-deb here, so no .deb was made.');
console.log(`The packages are in dist/${substitute ? `, on Electron ${substitute} from conda-forge` : ''}.`);
