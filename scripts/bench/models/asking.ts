import { consultOnce } from '@main/model/once';
import type { Ask } from '@main/model/question';
import { SOURCES, type Source } from '@shared/contract/snapshot';
import { median, percent, percentile } from '../statistics';

/** Far past the table's deadlines, so that the figures describe the model; the times say whether it would be waited for. */
const DEADLINE_MS = 600_000;

export type Timed<T> = { value: T; ms: number };
export type Consult = <T>(work: (ask: Ask) => Promise<T>) => Promise<Timed<T>>;

async function timed<T>(work: () => Promise<T>): Promise<Timed<T>> {
  const started = performance.now();
  return { value: await work(), ms: performance.now() - started };
}

/** A model that never answers leaves every turn to the built-in bot. */
export const nobody: Consult = (work) => timed(() => work(async () => null));

export const consulting =
  (address: string | null, model: string): Consult =>
  (work) =>
    timed(async () => {
      const { result, fault } = await consultOnce(address, model, DEADLINE_MS, ({ ask }) => work(ask));
      if (fault && fault.kind !== 'garbled') throw new Error(`${fault.explain(model)} (${fault.message})`);
      return result;
    });

export const timeOf = (turns: { ms: number }[]): string => {
  const times = turns.map(({ ms }) => ms / 1000);
  return `${median(times).toFixed(2)} s (${percentile(times, 1).toFixed(2)})`;
};

export const sharesOf = (sources: (Source | undefined)[]): string =>
  SOURCES.map((source) => percent(sources.filter((each) => each === source).length / sources.length)).join(
    ' / ',
  );
