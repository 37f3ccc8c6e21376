import type { Result } from '@shared/result';
import type { JsonFormat } from '../storage/json-file';

/** Something that a service keeps for each profile, because History cannot tell it. */
export interface PartFormat<T> extends JsonFormat<T> {
  /** Names its file, and its place in an exported profile. */
  name: string;
  /** Joins this computer's copy with one from a file. It must lose nothing, and a second time must change nothing. */
  merge(ours: T, theirs: T): T;
}

/** Without an id, each works on the current profile. */
export interface Part<T> {
  read(profile?: string): T;
  update(change: (current: T) => T, profile?: string): Result<T>;
}
