import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import manifest from '../../package.json';
import { ELECTRON_LIBRARIES } from '../setup/system-packages';
import { EXECUTABLE } from './builder-config';

const { name, productName, version, description, author } = manifest;
const INSTALLED_IN = `/opt/${name}`;
const ARCHITECTURE = process.arch === 'x64' ? 'amd64' : process.arch;

export const DEB_PATH = join('dist', `${name}_${version}_${ARCHITECTURE}.deb`);

const DESKTOP_ENTRY = `[Desktop Entry]
Type=Application
Name=${productName}
Comment=${description}
Exec=${INSTALLED_IN}/${EXECUTABLE}
Icon=${name}
Terminal=false
Categories=Game;CardGame;BoardGame;
StartupWMClass=${productName}
`;

const control = (kilobytes: number): string => `Package: ${name}
Version: ${version}
Architecture: ${ARCHITECTURE}
Maintainer: ${author}
Installed-Size: ${kilobytes}
Depends: ${ELECTRON_LIBRARIES.map((library) => `${library}t64 | ${library}`).join(', ')}
Section: games
Priority: optional
Description: three tabletop games, with bots for the empty seats
 ${description}
`;

/** Wraps electron-builder's folder with dpkg-deb. Its own deb target has to download fpm and a Ruby first. */
export function buildDeb(unpacked: string): void {
  const root = fs.mkdtempSync(join(tmpdir(), `${name}-deb-`));
  const place = (path: string): string => {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  try {
    fs.cpSync(unpacked, place(INSTALLED_IN), { recursive: true, verbatimSymlinks: true });
    fs.symlinkSync(`${INSTALLED_IN}/${EXECUTABLE}`, place(`usr/bin/${EXECUTABLE}`));
    fs.writeFileSync(place(`usr/share/applications/${name}.desktop`), DESKTOP_ENTRY);
    fs.copyFileSync('resources/icons/icon.png', place(`usr/share/icons/hicolor/512x512/apps/${name}.png`));
    fs.copyFileSync('resources/icons/icon.svg', place(`usr/share/icons/hicolor/scalable/apps/${name}.svg`));
    fs.copyFileSync('LICENSE', place(`usr/share/doc/${name}/copyright`));
    const kilobytes = Number.parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' }), 10);
    fs.writeFileSync(place('DEBIAN/control'), control(kilobytes));
    execFileSync('chmod', ['-R', 'u=rwX,go=rX', root]);
    // Where AppArmor denies user namespaces, as on Ubuntu 24.04, Chromium's sandbox needs its helper setuid.
    fs.chmodSync(place(`${INSTALLED_IN}/chrome-sandbox`), 0o4755);
    execFileSync('dpkg-deb', ['--root-owner-group', '-Zxz', '-z2', '--build', root, DEB_PATH], {
      stdio: 'inherit',
    });
  } finally {
    fs.rmSync(root, { recursive: true, force: true });
  }
}
