import { appText } from '@shared/text/app';

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** Such as "5 minutes ago" or "yesterday". */
export function timeAgo(time: number): string {
  const words = new Intl.RelativeTimeFormat('en-GB', { numeric: 'auto' });
  const elapsed = Date.now() - time;
  const unit = UNITS.find(([, length]) => elapsed >= length);
  return unit ? words.format(-Math.floor(elapsed / unit[1]), unit[0]) : words.format(0, 'second');
}

// Made on first use: the home screen loads this file, and a date formatter is slow to build.
function calendar(options: Intl.DateTimeFormatOptions): (time: number) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (time) => {
    // A game file can hold a time that is on no calendar.
    if (Number.isNaN(new Date(time).getTime())) return appText.unknownDate;
    format ??= new Intl.DateTimeFormat('en-GB', options);
    return format.format(time);
  };
}

export const dateAndTime = calendar({ dateStyle: 'medium', timeStyle: 'short' });
export const day = calendar({ dateStyle: 'medium' });
