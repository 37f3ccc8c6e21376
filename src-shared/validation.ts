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
