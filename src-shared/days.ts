/** A date on the calendar, such as `2027-01-31`, in no time zone. Days sort as text. */
export type Day = string;

const DAY_MS = 86_400_000;

/** Counted from 1 January 1970. */
export const dayNumber = (day: Day): number => Date.parse(day) / DAY_MS;

const dayAt = (utc: number): Day => new Date(utc).toISOString().slice(0, 10);

export const addDays = (day: Day, count: number): Day => dayAt(Date.parse(day) + count * DAY_MS);

/** The date that this computer's clock shows. */
export const localDay = (now = new Date()): Day =>
  dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;

/**
 * Runs of finished days. Only the challenge's own date counts, never when it was played, so no clock can spoil a streak.
 * The current run is the one that holds today or yesterday, with any days after them: a traveller can be ahead of the date.
 */
export function streaksOf(finished: readonly Day[], today: Day): { current: number; best: number } {
  const now = dayNumber(today);
  const streaks = { current: 0, best: 0 };
  let run = { first: NaN, last: NaN };
  for (const day of finished.toSorted().map(dayNumber)) {
    run = { first: day === run.last + 1 ? run.first : day, last: day };
    const length = run.last - run.first + 1;
    streaks.best = Math.max(streaks.best, length);
    if (run.first <= now && run.last >= now - 1) streaks.current = length;
  }
  return streaks;
}
