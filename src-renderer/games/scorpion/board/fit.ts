import type { Card } from '@shared/games/scorpion/contract';
import { range, sum } from '@shared/lists';

const LINE_HEIGHT = 1.12;
const SPACE = 0.5;
/** Words are broken only to keep the type from falling below this size. */
const SMALLEST_WHOLE = '0.45rem';

/** Letters by their width in average letters, rounded up from the typefaces' own. Headline words are set in capitals. */
const WIDTHS: Record<Card['kind'], [RegExp, number][]> = {
  headline: [
    [/[ij.,'’!]/i, 0.62],
    [/[efltz]/i, 0.82],
    [/[mw]/i, 1.32],
  ],
  trivia: [
    [/[ijl.,'’!]/, 0.56],
    [/[ftI]/, 0.74],
    [/[rsz]/, 0.88],
    [/[acevxy]/, 0.98],
    [/[mM]/, 1.62],
    [/[wH]/, 1.45],
    [/W/, 1.8],
    [/[BCEFJLPSTYZ]/, 1.22],
    [/\p{Lu}/u, 1.35],
  ],
};
const OTHER_LETTER = 1.07;
const IDEOGRAPH = 2.4;

function widthOf(word: string, kind: Card['kind']): number {
  return sum(
    [...word].map((letter) =>
      letter > '\u2e7f'
        ? IDEOGRAPH
        : (WIDTHS[kind].find(([group]) => group.test(letter))?.[1] ?? OTHER_LETTER),
    ),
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
export function fittingSize(text: string, kind: Card['kind']): string {
  const widths = text.replaceAll('-', '- ').trim().split(/\s+/).map((word) => widthOf(word, kind));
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
