import type { Game } from '../games/game';

/** A copy of an action, a reading or a draft, with everything that was typed in it passed through `change`. */
export function retyped<T>(game: Game, work: T, change: (text: string) => string): T {
  if (Array.isArray(work)) return work.map((part: unknown) => retyped(game, part, change)) as T;
  if (typeof work !== 'object' || work === null) return work;
  const fields = Object.entries(work).map(([key, value]: [string, unknown]) => [
    key,
    typeof value === 'string' && game.words?.typedFields.includes(key)
      ? change(value)
      : retyped(game, value, change),
  ]);
  return Object.fromEntries(fields) as T;
}
