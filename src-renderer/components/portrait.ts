// What portraits are made of, on a square of 64 units that is shown as a circle.

export interface Shape {
  path: string;
  fill?: string;
  stroke?: string;
  width?: number;
  /** Drawn again as its mirror image, which halves the bytes of a face. */
  mirrored?: boolean;
}

export interface Portrait {
  backdrop: string;
  /** From the back to the front. */
  shapes: Shape[];
}

export const INK = '#26201a';
export const WHITE = '#fffaf0';

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

export const solid = (fill: string, path: string): Shape => ({ path, fill });
export const line = (stroke: string, path: string, width = 2): Shape => ({ path, stroke, width });
export const outlined = (fill: string, path: string): Shape => ({ path, fill, stroke: INK, width: 1.5 });
export const pair = (shape: Shape): Shape => ({ ...shape, mirrored: true });
