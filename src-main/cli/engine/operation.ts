import type { z } from 'zod';
import type { Result } from '@shared/result';
import { parse } from '@shared/validation';

export type Operation = (request: unknown) => Promise<Result<object>>;

/** One `op` of the engine protocol. The request is checked before `run` sees it. */
export function operation<Request>(
  schema: z.ZodType<Request>,
  run: (request: Request) => Result<object> | Promise<Result<object>>,
): Operation {
  return async (request) => {
    const parsed = parse(schema, request);
    return parsed.ok ? run(parsed.value) : parsed;
  };
}
