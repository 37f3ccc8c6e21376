import type { Occupant } from '@shared/contract/snapshot';
import type { Table } from '../table/table';

export const queueIn = (series: { kind: string; queue?: Occupant[] } | null): Occupant[] =>
  series?.queue ?? [];

export const everyoneAt = ({ timeline }: Table): Occupant[] => [
  ...timeline.occupants,
  ...queueIn(timeline.header.series),
];

const roll = (table: Table): string =>
  JSON.stringify([
    table.timeline.game.id,
    ...everyoneAt(table)
      .map(({ name }) => name)
      .sort(),
  ]);

/** The same game with the same players, as in a rematch. */
export const sameCompany = (a: Table, b: Table): boolean => roll(a) === roll(b);
