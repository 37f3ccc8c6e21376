import { theoryTvText } from '@shared/text/television';

const ARROW = '\u00a0→ ';

/** A list on one line. Where it would run past `letters`, its middle is left out and counted. */
export function abridged(texts: readonly string[], letters: number): string {
  const without = (count: number): string => {
    const from = Math.ceil((texts.length - count) / 2);
    return (count === 0 ? texts : texts.toSpliced(from, count, theoryTvText.skipped(count))).join(ARROW);
  };
  let count = 0;
  while (count < texts.length - 2 && without(count).length > letters) count++;
  return without(count);
}
