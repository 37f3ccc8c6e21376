import { range, sum } from '@shared/lists';

const LINE_HEIGHT = 1.12;
const SPACE = 0.5;
/** Words are broken only to keep the type from falling below this size. */
const SMALLEST_WHOLE = '0.45rem';

/** A generous guess, in average letters. */
function widthOf(word: string): number {
  return sum(
    [...word].map((letter) => {
      if (/[iljI.,'’!]/.test(letter)) return 0.6;
      if (/[mwMW]/.test(letter)) return 1.55;
      if (/\p{Lu}/u.test(letter)) return 1.3;
      return letter > '\u2e7f' ? 2.4 : 1;
    }),
  );
}

function linesAt(measure: number, widths: readonly number[]): number {
  let lines = 1;
  let used = -SPACE;
  for (const width of widths) {
    if (used > 0 && used + SPACE + width > measure) {
      lines++;
      used = -SPACE;
    }
    used += SPACE + width;
    for (; used > measure; used -= measure) lines++;
  }
  return lines;
}

/**
 * A CSS font size at which the text fills its size container, so that a resize needs no script.
 * `--letter` is the typeface's average letter width in em.
 */
export function fittingSize(text: string): string {
  const widths = text.split(/\s+|(?<=-)/).map(widthOf);
  const longest = Math.max(...widths, 1);
  const whole = sum(widths) + SPACE * widths.length;
  const sizeAt = (measure: number): string => {
    const height = 100 / (linesAt(measure, widths) * LINE_HEIGHT);
    return `${(100 / measure).toFixed(2)}cqw / var(--letter), ${height.toFixed(2)}cqh`;
  };
  const unbroken = range(5).map((step) => `min(${sizeAt(longest * (whole / longest) ** (step / 4) + 0.01)})`);
  const broken = [0.8, 0.6, 0.3, 0.15].map((share) => `min(${sizeAt(longest * share)}, ${SMALLEST_WHOLE})`);
  return `min(max(${[...unbroken, ...broken].join(', ')}), 46cqh, 24cqw)`;
}
