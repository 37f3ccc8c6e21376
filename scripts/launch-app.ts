import { _electron, type ElectronApplication } from '@playwright/test';
import { installedElectron } from './setup/electron';

/**
 * The inspector interrupts a busy main process to run a call. If that call ends at once, nothing holds its promise
 * until the interrupted code ends too, and the reply can be collected. A task of its own holds it.
 */
const asTask = (call: unknown) =>
  new Function(
    '...given',
    `return new Promise((start) => setImmediate(start)).then(() => (${String(call)})(...given))`,
  ) as () => unknown;

/** Starts a built Electron app under Playwright, for the tests, the benchmark and the screenshots. */
export async function launchElectron(
  entry: string,
  variables: Record<string, string>,
): Promise<ElectronApplication> {
  const executablePath = installedElectron();
  if (!executablePath) throw new Error('There is no Electron runtime. `npm test` fetches one.');
  const { ELECTRON_RUN_AS_NODE, ...inherited } = process.env as Record<string, string>;
  const electron = await _electron.launch({
    executablePath,
    args: [entry],
    env: { ...inherited, ...variables },
    colorScheme: null,
  });
  const evaluate = electron.evaluate.bind(electron);
  electron.evaluate = ((call: unknown, value: unknown) => evaluate(asTask(call), value)) as typeof evaluate;
  return electron;
}
