import { isClean } from './filter';
import { findRude } from './rude';

/**
 * What a model wrote, without the items of a list that fail the word filter or the family's. Undefined where the
 * whole must go. The family's binds even while its setting is off, since a model's words are kept.
 */
export function sayablePart(written: unknown): unknown {
  if (typeof written === 'string') return isClean(written) && !findRude(written) ? written : undefined;
  if (Array.isArray(written)) return written.map(sayablePart).filter((item) => item !== undefined);
  if (typeof written !== 'object' || written === null) return written;
  const fields = Object.entries(written).map(([name, value]) => [name, sayablePart(value)]);
  return fields.some(([, value]) => value === undefined) ? undefined : Object.fromEntries(fields);
}
