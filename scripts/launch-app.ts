import { _electron, type ElectronApplication } from '@playwright/test';
import { installedElectron } from './setup/electron';

/** Starts a built Electron app under Playwright, for the tests, the benchmark and the screenshots. */
export function launchElectron(
  entry: string,
  variables: Record<string, string>,
): Promise<ElectronApplication> {
  const executablePath = installedElectron();
  if (!executablePath) throw new Error('There is no Electron runtime. `npm test` fetches one.');
  const { ELECTRON_RUN_AS_NODE, ...inherited } = process.env as Record<string, string>;
  return _electron.launch({
    executablePath,
    args: [entry],
    env: { ...inherited, ...variables },
    colorScheme: null,
  });
}
