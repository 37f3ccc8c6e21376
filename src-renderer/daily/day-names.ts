import type { Day } from '@shared/days';

const named = (options: Intl.DateTimeFormatOptions) => (day: Day) =>
  new Date(day).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });

export const longDate = named({ dateStyle: 'long' });
export const monthName = named({ month: 'long', year: 'numeric' });
export const weekdayName = named({ weekday: 'short' });
