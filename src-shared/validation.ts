import type { z } from 'zod';
import { accept, refuse, type Result } from './result';

const MAX_MESSAGE_LENGTH = 300;

/** Checks outside input, naming the first thing that is wrong with it. */
export function parse<T>(schema: z.ZodType<T>, input: unknown, code = 'malformed'): Result<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return accept(parsed.data);
  const [issue] = parsed.error.issues;
  const place = issue?.path.length ? `${issue.path.map(String).join('.')}: ` : '';
  return refuse(code, `${place}${issue?.message ?? 'Invalid input'}`.slice(0, MAX_MESSAGE_LENGTH));
}

/** Well beyond any request or saved move, and well short of what overflows the stack when it is written. */
export const MAX_DEPTH = 32;

export function nestsTooDeep(value: unknown, room = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  return room === 0 || Object.values(value).some((inner) => nestsTooDeep(inner, room - 1));
}
