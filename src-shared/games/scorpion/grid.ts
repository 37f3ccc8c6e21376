import { range } from '../../lists';
import type { Card, LegalPlace, Place, ScorpionOptions } from './contract';

type Occupied = Place & Pick<Card, 'kind'>;

export interface Bounds {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export type PlaceFault = 'occupied' | 'detached' | 'outside' | 'checkerboard';

export const samePlace = (a: Place, b: Place): boolean => a.row === b.row && a.column === b.column;

export const touches = (a: Place, b: Place): boolean =>
  Math.abs(a.row - b.row) + Math.abs(a.column - b.column) === 1;

export const cardAt = <T extends Place>(grid: readonly T[], place: Place): T | undefined =>
  grid.find((card) => samePlace(card, place));

/** The smallest box around some places; around none, the origin. */
export function boundsOf(places: readonly Place[]): Bounds {
  if (places.length === 0) return { top: 0, left: 0, bottom: 0, right: 0 };
  const rows = places.map((place) => place.row);
  const columns = places.map((place) => place.column);
  return {
    top: Math.min(...rows),
    left: Math.min(...columns),
    bottom: Math.max(...rows),
    right: Math.max(...columns),
  };
}

/** The box of every place that the floating square could still cover. */
export function reachOf(grid: readonly Place[], size: number): Bounds {
  const { top, left, bottom, right } = boundsOf(grid);
  return { top: bottom - size + 1, left: right - size + 1, bottom: top + size - 1, right: left + size - 1 };
}

/** Every place in a box, in reading order. */
export function placesIn({ top, left, bottom, right }: Bounds): Place[] {
  return range(bottom - top + 1).flatMap((down) =>
    range(right - left + 1).map((across) => ({ row: top + down, column: left + across })),
  );
}

export function isConnected(grid: readonly Place[]): boolean {
  const reached = new Set(grid.slice(0, 1));
  for (const card of reached) {
    for (const other of grid) if (touches(card, other)) reached.add(other);
  }
  return reached.size === grid.length;
}

/** The first thing against putting a card of this kind here, with the checkerboard last. */
export function faultOf(
  grid: readonly Occupied[],
  kind: Card['kind'],
  place: Place,
  size: number,
): PlaceFault | null {
  if (grid.length === 0) return null;
  if (cardAt(grid, place)) return 'occupied';
  const neighbours = grid.filter((card) => touches(card, place));
  if (neighbours.length === 0) return 'detached';
  const { top, left, bottom, right } = boundsOf([...grid, place]);
  if (bottom - top >= size || right - left >= size) return 'outside';
  return neighbours.some((card) => card.kind === kind) ? 'checkerboard' : null;
}

/** Where a card of this kind may go. All places for the first card are alike, so only the origin is listed. */
export function legalPlaces(
  grid: readonly Occupied[],
  kind: Card['kind'],
  { size, checkerboard }: Pick<ScorpionOptions, 'size' | 'checkerboard'>,
): LegalPlace[] {
  if (grid.length === 0) return [{ row: 0, column: 0, breaksCheckerboard: false }];
  const { top, left, bottom, right } = boundsOf(grid);
  return placesIn({ top: top - 1, left: left - 1, bottom: bottom + 1, right: right + 1 }).flatMap((place) => {
    const fault = faultOf(grid, kind, place, size);
    const allowed = fault === null || (fault === 'checkerboard' && checkerboard === 'breakable');
    return allowed ? [{ ...place, breaksCheckerboard: fault !== null }] : [];
  });
}
