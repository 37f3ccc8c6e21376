import { z } from 'zod';
import { daySchema } from '@shared/contract/daily';
import type { Progress, Standing } from '@shared/daily';
import { isDay, type Day } from '@shared/days';
import type { Result } from '@shared/result';
import type { Profiles } from '../profiles/profiles';

export interface DayFormat<T> {
  name: string;
  schema: z.ZodType<T>;
  standingOf(record: T): Standing;
}

/** A profile's record of each day of one challenge. */
export interface Days<T> {
  get(profile: string, day: Day): T | undefined;
  set(profile: string, day: Day, record: T): Result<unknown>;
  standings(profile: string): Progress[keyof Progress];
}

export function daysPart<T>(profiles: Profiles, { name, schema, standingOf }: DayFormat<T>): Days<T> {
  const part = profiles.part<Record<Day, T>>({
    name,
    version: 1,
    schema: z.record(daySchema, schema),
    empty: {},
    salvage: (damaged) =>
      Object.fromEntries(
        Object.entries(damaged ?? {}).flatMap(([day, record]) => {
          const parsed = schema.safeParse(record);
          return isDay(day) && parsed.success ? [[day, parsed.data]] : [];
        }),
      ),
    merge(ours, theirs) {
      const isNews = ([day, record]: [Day, T]): boolean => {
        const own = ours[day];
        return !own || (standingOf(record).done && !standingOf(own).done);
      };
      return { ...ours, ...Object.fromEntries(Object.entries(theirs).filter(isNews)) };
    },
  });
  return {
    get: (profile, day) => part.read(profile)[day],
    set: (profile, day, record) => part.update((days) => ({ ...days, [day]: record }), profile),
    standings: (profile) =>
      Object.fromEntries(
        Object.entries(part.read(profile)).map(([day, record]) => [day, standingOf(record)]),
      ),
  };
}
