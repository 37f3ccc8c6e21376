import { at } from '@shared/lists';
import { addTo, stock } from './routines';
import { parseRow, readLines } from './rows';
import { contentTokensOf } from './spelling';

const LONGEST_SAYING = 4;

/** Crude, but the same on both sides: "spilling" and "spills" meet "spill". */
const stemOf = (token: string): string =>
  token.replace(/(?<=...)(?:ing|ed|(?<!s)s)$/, '').replace(/(?<=..)(?:e|(.)(?<=\1\1))$/, '');

/** What a saying is filed under, whatever its tense or its little words. */
export const gistOf = (text: string): string =>
  contentTokensOf(text).map(stemOf).join(' ') || text.toLowerCase();

interface Sayings {
  /** By gist, the texts that a saying, a name or a routine's entry brings to mind. */
  senses: Map<string, string[]>;
  /** By gist, what stands next to it in some routine. */
  patter: Map<string, string[]>;
}

function load(): Sayings {
  const senses = new Map<string, string[]>();
  for (const { cue, responses } of readLines('sayings').map(parseRow))
    for (const response of responses) addTo(senses, gistOf(cue), response);
  const patter = new Map<string, string[]>();
  for (const { card, entries, doors } of stock().routines) {
    entries.forEach((entry, place) => {
      const after = place + 1 < entries.length ? [at(entries, place + 1)] : doors;
      const gist = gistOf(entry);
      for (const neighbour of [entries[place - 1] ?? card, ...after]) addTo(patter, gist, neighbour);
    });
  }
  return { senses, patter };
}

let loaded: Sayings | undefined;

/** What a text means as a saying or a famous name, or failing that what the sayings inside it mean. */
export function sensesOf(text: string): string[] {
  const { senses } = (loaded ??= load());
  const gist = gistOf(text);
  const stems = gist.split(' ');
  const inside = () =>
    stems.flatMap((_, start) => {
      const lengths = Array.from({ length: LONGEST_SAYING - 1 }, (_, more) => more + 2);
      return lengths
        .filter((length) => start + length <= stems.length)
        .flatMap((length) => senses.get(stems.slice(start, start + length).join(' ')) ?? []);
    });
  return senses.get(gist) ?? inside();
}

/** What the bots' own routines put before or after this entry. */
export const patterOf = (text: string): string[] => (loaded ??= load()).patter.get(gistOf(text)) ?? [];

/** Whether the whole text is a saying or a famous name. */
export const isSaying = (text: string): boolean => (loaded ??= load()).senses.has(gistOf(text));
