import { readFileSync } from 'node:fs';
import { signAfter } from '@shared/games/scorpion/headlines';
import { resourcePath } from '../../../resources';
import { basesOf } from '../../../words/headlines/inflect';
import { lookUp } from '../../../words/headlines/lexicon';
import type { Mention } from '../../../words/headlines/mention';

const STORY_FILES = ['voices', 'garbled', 'verbs', 'alone', 'nouns', 'modifiers', 'subjects'] as const;

/** What a line's blanks are filled with: `{s}`, `{s's}`, `{s bare}` with no article, `{s wants}` with a verb that agrees. */
export type Cast = Record<string, Mention | undefined>;

const BLANK = /\{(\w+)(?:('s)| ([\w ]+))?\}/g;
const PLURALS: Record<string, string> = { was: 'were', is: 'are', has: 'have', does: 'do' };
const pluralOf = (verb: string): string => PLURALS[verb] ?? basesOf(verb).find(lookUp) ?? verb;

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

/** The words of a line that are the same whatever fills its blanks. */
export const fragmentsOf = (line: string): string[] => line.split(/\{.*?\}|\b(?:has|is|was|does)\b/);

const SENTENCE_START = /(?:^|[.!?]”? |“)$/;

/** `{x} tried, and has failed`: a second verb agrees with the blank that opens the line. */
function agreeing(line: string, cast: Cast): string {
  const subject = /^\{(\w+)[ }]/.exec(line)?.[1] ?? '';
  return cast[subject]?.plural
    ? line.replace(/(?<=, (?:and|but|so) )(?:has|is|was|does)\b/g, pluralOf)
    : line;
}

export function fill(written: string, cast: Cast): string {
  const line = agreeing(written, cast);
  return line.replace(
    BLANK,
    (blank, role: string, owns: string | undefined, verb: string | undefined, offset: number) => {
      const { text, plural } = cast[role] ?? { text: blank, plural: false };
      const name = verb === 'bare' ? text.replace(/^the /, '') : text;
      const words = SENTENCE_START.test(line.slice(0, offset))
        ? name.charAt(0).toUpperCase() + name.slice(1)
        : name;
      if (owns) return words + signAfter(words, 'possessive');
      if (!verb || verb === 'bare') return words;
      return `${words} ${plural ? verb.replace(/\w+$/, pluralOf) : verb}`;
    },
  );
}
