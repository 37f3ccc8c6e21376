import type { Place, PlacedCard } from '@shared/games/scorpion/contract';
import { boundsOf, cardAt, placesIn, reachOf } from '@shared/games/scorpion/grid';
import { maxBy } from '@shared/lists';
import { boardText } from '@shared/text/scorpion-table';

export const keyOf = ({ row, column }: Place): string => `${row},${column}`;

/** The empty places worth drawing: within a step of the cards' box, and still in the square's reach. */
export function slotsAround(grid: readonly Place[], size: number): Place[] {
  if (grid.length === 0) return [{ row: 0, column: 0 }];
  const box = boundsOf(grid);
  const reach = reachOf(grid, size);
  return placesIn({
    top: Math.max(box.top - 1, reach.top),
    left: Math.max(box.left - 1, reach.left),
    bottom: Math.min(box.bottom + 1, reach.bottom),
    right: Math.min(box.right + 1, reach.right),
  }).filter((place) => !cardAt(grid, place));
}

/** The rows or the columns on show. `origin` is the one at the board's edge, and may be a half. */
export interface Axis {
  origin: number;
  count: number;
}

export interface Frame {
  rows: Axis;
  columns: Axis;
}

/** Centres the places on a board that shows at least a whole square. */
export function frameAround(places: readonly Place[], size: number): Frame {
  const { top, left, bottom, right } = boundsOf(places);
  const axis = (first: number, last: number): Axis => {
    const count = Math.max(size, last - first + 1);
    return { origin: (first + last + 1 - count) / 2, count };
  };
  return { rows: axis(top, bottom), columns: axis(left, right) };
}

/** Where a row or a column starts, as a share of the board. */
export const offsetOn = ({ origin, count }: Axis, index: number): string =>
  `${((index - origin) * 100) / count}%`;

export const boxOf = ({ rows, columns }: Frame, { row, column }: Place): Record<string, string> => ({
  top: offsetOn(rows, row),
  left: offsetOn(columns, column),
  height: `${100 / rows.count}%`,
  width: `${100 / columns.count}%`,
});

const ARROWS: Record<string, Place> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** The nearest place in an arrow key’s direction; null for any other key. */
export function placeTowards(key: string, from: Place, places: readonly Place[]): Place | null {
  const arrow = ARROWS[key];
  if (!arrow || places.length === 0) return null;
  const ahead = (place: Place): number =>
    (place.row - from.row) * arrow.row + (place.column - from.column) * arrow.column;
  const aside = (place: Place): number =>
    Math.abs((place.row - from.row) * arrow.column + (place.column - from.column) * arrow.row);
  const candidates = places.filter((place) => ahead(place) > 0);
  return candidates.length === 0 ? from : maxBy(candidates, (place) => -ahead(place) - 1.5 * aside(place));
}

/** A place in words, by a card that it touches. */
export function describePlace(grid: readonly PlacedCard[], { row, column }: Place): string {
  const sides = [
    ['right', { row, column: column - 1 }],
    ['left', { row, column: column + 1 }],
    ['below', { row: row - 1, column }],
    ['above', { row: row + 1, column }],
  ] as const;
  for (const [side, neighbour] of sides) {
    const card = cardAt(grid, neighbour);
    if (card) return boardText.beside[side](card.text);
  }
  return boardText.first;
}
