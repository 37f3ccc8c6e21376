import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram } from './commands';

/** Both programs and Debian packages, the best first: the shell needs far less CPU than the whole browser. */
export const CHROMIUMS = ['chromium-headless-shell', 'chromium'];

const { env } = process;
const MAC_APPS = ['Google Chrome', 'Microsoft Edge', 'Chromium'];
const WINDOWS_PROGRAMS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/** The party tests' phones are any browser built on Chromium. Every Windows has Edge. */
export function findBrowser(): string | undefined {
  const windowsFolders = [env.ProgramFiles, env['ProgramFiles(x86)'], env.LOCALAPPDATA];
  return [
    env.SPARE_SEAT_BROWSER,
    ...[...CHROMIUMS, 'google-chrome'].map(findProgram),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_PROGRAMS.flatMap((program) => windowsFolders.map((folder) => folder && join(folder, program))),
  ].find((path) => path && existsSync(path));
}

export function requireBrowser(): string {
  const browser = findBrowser();
  if (browser) return browser;
  throw new Error(
    'The tests need Chrome, Edge or Chromium. Install one, or set SPARE_SEAT_BROWSER to its path.',
  );
}
