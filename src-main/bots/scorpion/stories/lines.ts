import { readFileSync } from 'node:fs';
import { resourcePath } from '../../../resources';
import { signAfter } from '@shared/games/scorpion/headlines';
import type { Mention } from './prose';

export const STORY_FILES = ['voices', 'verbs', 'nouns', 'modifiers', 'subjects'] as const;

/** What a line's blanks are filled with: `{s}`, `{s's}`, `{s was}`. */
export type Cast = Record<string, Mention | undefined>;

const BLANK = /\{(\w+)(?:('s)| (was|is|has|does))?\}/g;
const PLURALS: Record<string, string> = { was: 'were', is: 'are', has: 'have', does: 'do' };

/** A line that starts with `#` names the keys, parted by commas, for the lines below it. */
export function readLines(): Map<string, string[]> {
  const sections = STORY_FILES.flatMap((file) =>
    readFileSync(resourcePath('headlines', 'stories', `${file}.txt`), 'utf8')
      .split(/^# /m)
      .slice(1),
  );
  const lines = new Map<string, string[]>();
  for (const section of sections) {
    const [keys = '', ...body] = section.trim().split(/\r?\n/);
    for (const key of keys.split(', ')) lines.set(key, [...(lines.get(key) ?? []), ...body]);
  }
  return lines;
}

let loaded: Map<string, string[]> | undefined;

/** The lines under a key whose every blank this cast can fill. */
export function linesFor(key: string, cast: Cast): string[] {
  const lines = (loaded ??= readLines()).get(key) ?? [];
  return lines.filter((line) => [...line.matchAll(BLANK)].every(([, name = '']) => cast[name]));
}

const SENTENCE_START = /(?:^|[.!?]”? |“)$/;

export function fill(line: string, cast: Cast): string {
  return line.replace(
    BLANK,
    (blank, name: string, owns: string | undefined, verb: string | undefined, offset: number) => {
      const { text, plural } = cast[name] ?? { text: blank, plural: false };
      const words = SENTENCE_START.test(line.slice(0, offset))
        ? text.charAt(0).toUpperCase() + text.slice(1)
        : text;
      if (owns) return words + signAfter(words, 'possessive');
      return verb ? `${words} ${plural ? PLURALS[verb] : verb}` : words;
    },
  );
}
