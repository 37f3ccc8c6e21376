import type { Card, Place, PlacedCard } from '@shared/games/scorpion/contract';
import { boundsOf, cardAt, placesIn, reachOf } from '@shared/games/scorpion/grid';
import { at, range } from '@shared/lists';
import type { Prospect, Prospects } from './prospects';

/** One position in which the floating square could settle. */
export interface Layout {
  corner: Place;
  size: number;
  /** The rows, and then the columns. */
  lines: Prospect[];
  /** The kind of card that the checkerboard wants in the corner. */
  cornerKind: Card['kind'];
}

export function kindAt(like: Place & Pick<Card, 'kind'>, { row, column }: Place): Card['kind'] {
  if (((row + column - like.row - like.column) & 1) === 0) return like.kind;
  return like.kind === 'headline' ? 'trivia' : 'headline';
}

/** Every layout that holds these cards, with its checkerboard lined up on one card. */
export function layoutsOf(
  grid: readonly PlacedCard[],
  like: PlacedCard,
  size: number,
  prospects: Prospects,
): Layout[] {
  const { top, left } = reachOf([...grid, like], size);
  const { top: bottom, left: right } = boundsOf([...grid, like]);
  return placesIn({ top, left, bottom, right }).map((corner) => {
    const cell = (down: number, across: number) => {
      const place = { row: corner.row + down, column: corner.column + across };
      return prospects.cellFor(cardAt(grid, place) ?? kindAt(like, place));
    };
    const rows = range(size).map((down) => range(size).map((across) => cell(down, across)));
    const columns = range(size).map((across) => rows.map((row) => row[across] ?? null));
    return { corner, size, lines: [...rows, ...columns].map(prospects.of), cornerKind: kindAt(like, corner) };
  });
}

export function holds({ corner, size }: Layout, { row, column }: Place): boolean {
  const [down, across] = [row - corner.row, column - corner.column];
  return down >= 0 && down < size && across >= 0 && across < size;
}

export function withCard(layout: Layout, card: PlacedCard, prospects: Prospects): Layout {
  const { corner, size } = layout;
  const [down, across] = [card.row - corner.row, card.column - corner.column];
  const cell = prospects.cellFor(card);
  const lines = [...layout.lines];
  lines[down] = prospects.of(at(lines, down).cells.with(across, cell));
  lines[size + across] = prospects.of(at(lines, size + across).cells.with(down, cell));
  return { ...layout, lines };
}

export const worthOf = (lines: readonly Prospect[]): number =>
  lines.reduce((total, { worth }) => total + worth, 0);
