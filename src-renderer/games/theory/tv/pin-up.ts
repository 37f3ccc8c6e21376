import { at } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import { linesNeeded, type Note } from '../board/layout';

/** In rem, like everything here. */
export const BOARD = { width: 60, height: 22 };

/** Columns and rows. A list's length is secret until its end, so the board zooms out in steps as it fills. */
const GRIDS = [
  [3, 2],
  [4, 3],
  [5, 4],
  [6, 5],
  [7, 6],
] as const;
type Grid = (typeof GRIDS)[number];

const sizeOn = ([columns, rows]: Grid) => ({
  width: (BOARD.width / columns) * 0.86,
  height: (BOARD.height / rows) * 0.8,
});

/** Whether a note holds the text at 1 rem in the narrow typeface, whose letters are a quarter narrower. */
function holds(grid: Grid, text: string): boolean {
  const { width, height } = sizeOn(grid);
  return linesNeeded(text, (width - 0.5) / 0.78) * 1.12 <= height - 0.5;
}

/**
 * Where each entry is pinned, along a path that snakes down the board. Type never shrinks to make room: where the
 * entries are too many or too long, the earliest rows leave the board.
 */
export function pinUp(texts: readonly string[]): (Note & { index: number })[] {
  const legible = GRIDS.filter((grid, step) => step === 0 || texts.every((text) => holds(grid, text)));
  const grid =
    legible.find(([columns, rows]) => columns * rows >= texts.length) ?? at(legible, legible.length - 1);
  const [columns, rows] = grid;
  const gone = Math.max(0, Math.ceil(texts.length / columns) - rows);

  return texts
    .map((text, index) => {
      const row = Math.floor(index / columns);
      const column = row % 2 === 0 ? index % columns : columns - 1 - (index % columns);
      return {
        ...sizeOn(grid),
        index,
        row,
        x: ((column + 0.5) * BOARD.width) / columns,
        y: ((row - gone + 0.12) * BOARD.height) / rows,
        tilt: (createRandom(seedFrom(index, text)).next() - 0.5) * 4,
        fontSize: Math.max(1.25, 9 / columns),
      };
    })
    .slice(gone * columns);
}
