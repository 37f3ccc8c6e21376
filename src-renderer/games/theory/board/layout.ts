import { maxBy, range, sum } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';

export interface Note {
  /** Where its pin is: the middle of its top edge. */
  x: number;
  y: number;
  width: number;
  height: number;
  tilt: number;
  fontSize: number;
  row: number;
}

export interface Layout {
  notes: Note[];
  /** More than the space given only where notes would otherwise be too small to read. */
  height: number;
  /** The size of a pin, which the string and the labels follow. */
  unit: number;
}

export interface Space {
  width: number;
  height: number;
  rem: number;
}

interface Manner {
  /** No more will be added, so the list may fill the space. */
  complete?: boolean;
  columns?: number;
}

/** A list's length is secret until its end, so the board zooms out in steps as it fills. */
const CAPACITIES = [12, 20, 30, 42];
const CELL_SHAPE = 1.9;
const SMALLEST_CELL_REM = { width: 6, height: 3.3 };
const LARGEST_CELL_REM = 8.5;
const LINE_HEIGHT = 1.12;

/** In ems of the typewriter face, erring on the wide side. */
export const widthOf = (text: string): number =>
  sum([...text].map((letter) => (letter > '\u2e7f' ? 1.25 : /[A-Zmw]/.test(letter) ? 0.72 : 0.6)));

export function linesNeeded(text: string, ems: number): number {
  let [lines, used] = [1, 0];
  for (const word of text.split(' ').map(widthOf)) {
    if (used > 0 && used + word > ems) [lines, used] = [lines + 1, 0];
    lines += Math.max(0, Math.ceil(word / ems) - 1);
    used += (word % ems || ems) + 0.4;
  }
  return lines;
}

/** The largest type that fits the box. It breaks a word only to avoid shrinking below half its size. */
function fitText(text: string, width: number, height: number, largest: number): number {
  const longest = Math.max(...text.split(' ').map(widthOf));
  let size = Math.min(largest, Math.max(largest / 2, width / longest));
  while (size > 4 && linesNeeded(text, width / size) * size * LINE_HEIGHT > height) size *= 0.95;
  return size;
}

function gridFor(capacity: number, { width, height, rem }: Space, fixedColumns?: number) {
  const mostColumns = Math.max(2, Math.floor(width / (SMALLEST_CELL_REM.width * rem)));
  const grids = range(mostColumns - 1).map((index) => {
    const columns = fixedColumns ?? index + 2;
    return { columns, cellWidth: width / columns, cellHeight: height / Math.ceil(capacity / columns) };
  });
  const grid = maxBy(grids, ({ cellWidth, cellHeight }) => Math.min(cellWidth / CELL_SHAPE, cellHeight));
  const tallest = Math.min(LARGEST_CELL_REM * rem, grid.cellWidth * 0.8);
  return {
    ...grid,
    cellHeight: Math.max(SMALLEST_CELL_REM.height * rem, Math.min(grid.cellHeight, tallest)),
  };
}

/** Pins the entries along a path that snakes down the board.   */
export function layOut(
  texts: readonly string[],
  space: Space,
  { complete, columns: fixed }: Manner = {},
): Layout {
  const stepped =
    CAPACITIES.find((capacity) => capacity >= texts.length) ?? Math.ceil(texts.length / 14) * 14;
  const capacity = complete ? Math.max(texts.length, 6) : stepped;
  const { columns, cellWidth, cellHeight } = gridFor(capacity, space, fixed);
  const [width, height] = [cellWidth * 0.82, Math.min(cellHeight * 0.72, cellWidth * 0.48)];
  const spare = Math.max(0, space.height - Math.ceil(capacity / columns) * cellHeight);

  const notes = texts.map((text, index): Note => {
    const random = createRandom(seedFrom(index, text));
    const wobble = (): number => random.next() - 0.5;
    const row = Math.floor(index / columns);
    const column = row % 2 === 0 ? index % columns : columns - 1 - (index % columns);
    return {
      x: (column + 0.5 + wobble() * 0.06) * cellWidth,
      y: spare / 2 + (row + 0.5 + wobble() * 0.12) * cellHeight - height / 2,
      width,
      height,
      tilt: wobble() * 5,
      fontSize: fitText(text, width * 0.9, height * 0.64, Math.min(height * 0.4, width * 0.165)),
      row,
    };
  });
  const used = Math.ceil(texts.length / columns) * cellHeight;
  return { notes, height: Math.max(space.height, used), unit: Math.min(height * 0.21, space.rem * 1.05) };
}

/** Along a row the string sags a little. At a turn it swings outward, to pass beside the words. */
export function stringBetween(from: Note, to: Note): string {
  const outward = from.row % 2 === 0 ? 1 : -1;
  const [first, second] =
    from.row === to.row
      ? [1 / 3, 2 / 3].map(
          (part) =>
            `${from.x + (to.x - from.x) * part} ${from.y + (to.y - from.y) * part + from.height * 0.14}`,
        )
      : [from, to].map(({ x, y, width, height }) => `${x + outward * width * 0.73} ${y - height * 0.08}`);
  return `M ${from.x} ${from.y} C ${first} ${second} ${to.x} ${to.y}`;
}
