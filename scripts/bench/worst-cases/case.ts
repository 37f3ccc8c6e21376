import type { Result } from '@shared/result';
import type { SocketClient } from '../../../tests/support/socket-client';
import type { HostedParty } from '../party/hosted-party';

/** Measures one piece of work, and prints a row for it. `figure` can add to the row once the work is done. */
export type Measure = <T>(
  label: string,
  work: () => Promise<Result<T>>,
  figure?: (value: T) => string,
) => Promise<Result<T>>;

/** Each size gets a host of its own. */
export interface WorstCase {
  title: string;
  /** Each is ten times the one before. */
  sizes: number[];
  run(size: number, party: HostedParty, measure: Measure): Promise<unknown>;
}

export const people = (count: number): object[] =>
  Array.from({ length: count }, (_, seat) => ({ kind: 'person', name: `Player ${seat + 1}` }));

export const accents = (count: number): string => '\u0301\u0316'.repeat(count / 2);

export async function openTable(host: SocketClient, setup: object): Promise<string> {
  const { id } = await host.must('table.create', setup);
  await host.watch(id, 0);
  return id;
}
