const CHUNK = 16;

/**
 * A list that is added to without being copied, so that a move costs the same however long the game has run.
 * Full chunks go on a stack of their own, which keeps it shallow enough for JSON.
 */
export interface Stack<T> {
  size: number;
  /** Oldest first, and empty only if the whole stack is. */
  top: T[];
  below: Stack<T[]> | null;
}

export const EMPTY: Stack<never> = { size: 0, top: [], below: null };

export function pushed<T>({ size, top, below }: Stack<T>, item: T): Stack<T> {
  if (top.length < CHUNK) return { size: size + 1, top: [...top, item], below };
  return { size: size + 1, top: [item], below: pushed(below ?? EMPTY, top) };
}

export const lastOf = <T>({ top }: Stack<T>): T | undefined => top.at(-1);

export function popped<T>({ size, top, below }: Stack<T>): Stack<T> {
  if (top.length > 1) return { size: size - 1, top: top.slice(0, -1), below };
  const chunk = below && lastOf(below);
  return chunk ? { size: size - 1, top: chunk, below: popped(below) } : EMPTY;
}

/** The latest `count` items, oldest first, in time proportional to their number. */
export function latest<T>({ top, below }: Stack<T>, count: number): T[] {
  const lacking = count - top.length;
  if (lacking <= 0 || !below) return top.slice(Math.max(0, -lacking));
  return [
    ...latest(below, Math.ceil(lacking / CHUNK))
      .flat()
      .slice(-lacking),
    ...top,
  ];
}
