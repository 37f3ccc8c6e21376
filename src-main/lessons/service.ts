import { z } from 'zod';
import { accept } from '@shared/result';
import type { PartFormat } from '../profiles/part';
import type { Profiles } from '../profiles/profiles';
import type { Service } from '../service/service';

const countSchema = z.int().min(0);
const tallyOf = <T>(count: z.ZodType<T>) => z.record(z.string().max(40), count);

/** Puzzles solved, by lesson. Any name is kept, so that a later release's lessons survive a visit to this one. */
export const LESSON_PROGRESS: PartFormat<Record<string, number>> = {
  name: 'lessons',
  version: 1,
  schema: tallyOf(countSchema),
  salvage: (damaged) =>
    Object.fromEntries(
      Object.entries(tallyOf(countSchema.catch(0)).catch({}).parse(damaged)).filter(([, count]) => count > 0),
    ),
  empty: {},
  merge: (ours, theirs) =>
    Object.fromEntries(
      [...Object.entries(ours), ...Object.entries(theirs)].sort(([, one], [, other]) => one - other),
    ),
};

export function lessonService(profiles: Profiles): Service {
  const part = profiles.part(LESSON_PROGRESS);
  return {
    handlers: {
      'lessons.progress': () => accept(part.read()),
      'lessons.solved': ({ lesson }) =>
        part.update((solved) => ({ ...solved, [lesson]: (solved[lesson] ?? 0) + 1 })),
    },
  };
}
