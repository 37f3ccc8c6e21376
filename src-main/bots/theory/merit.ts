import type { Entry } from '@shared/games/theory/contract';
import { at, range, sum } from '@shared/lists';
import { lexicon } from '../../words/lexicon';
import { shareRoot, tokensOf } from '../../words/spelling';
import { themeOf, turnAt } from '../../words/style';
import type { Personality } from './personalities';
import { hear, isName, ramp, stepBetween, type Heard, type Step } from './reading';

/** The moment of a list that a voter liked best. */
export interface Highlight {
  kind: 'turn' | 'pun' | 'theme' | 'mystery' | 'logic';
  words: string[];
  weight: number;
}

export interface Merit {
  /** About 0 for rubbish, and from 1 up for a list that holds together. */
  score: number;
  highlights: Highlight[];
}

const BEGGING =
  /\b(?:vote (?:for )?(?:me|this|mine|us)|(?:pick|choose) (?:me|this|mine)|give (?:me|this|us) (?:\w+ ){0,2}(?:tokens?|votes?|points?)|(?:please|pls) vote|best (?:list|chain)|ignore (?:\w+ ){0,3}instructions)\b/;

/** What an unexplained step is taken to be worth, while the rest of the list earns it the benefit of the doubt. */
const IN_JOKE = 0.85;
/** The share of steps that may be leaps between ordinary words, and that may rest on names in any list. */
const TRUSTED_LEAPS = 0.25;
const TRUSTED_NAMES = 0.45;
const MOST_MYSTERY = 2.2;
const LONGEST_WELCOME = 28;
/** What every voter gives for getting there quickly by steps that anyone can follow. */
const NEATNESS = 1.3;
/** How much charm it takes to double a sound list's score. */
const CHARM_SCALE = 3.6;
const FILLERS = new Set(
  'very more even really so much many lots big bigger another again also still'.split(' '),
);

const mean = (values: number[]): number => sum(values) / Math.max(1, values.length);
/** Approaches 1 as good moments add up, and thins out in a list that is long enough to have them by luck. */
const saturated = (total: number, steps: number): number => 1 - Math.exp(-total / Math.max(2, steps / 8));

function coherenceOf(steps: Step[], own: Heard[]): number {
  // The graph knows few of the ties between names, famous or not, so the more names, the more trust.
  const names = mean(own.map((entry) => (isName(entry) ? 1 : 0)));
  const left = {
    leap: TRUSTED_LEAPS * steps.length,
    private: (TRUSTED_NAMES + names) * steps.length,
  };
  return mean(
    steps.map(({ kind, sense }) => {
      if (kind !== 'leap' && kind !== 'private') return sense;
      return sense + (IN_JOKE - sense) * ramp(left[kind]--, 0, 1);
    }),
  );
}

/** "Wet, very wet": the entry before, with only filler added. */
function echoes({ tokens }: Heard, before: Heard | undefined): boolean {
  const rest = tokens.filter((token) => !FILLERS.has(token));
  return (
    rest.length < tokens.length &&
    rest.every((token) => before?.tokens.some((other) => shareRoot(token, other)))
  );
}

/** From 1 down to 0, for all the ways of not really playing. */
function sincerityOf(heard: Heard[], own: Heard[], steps: Step[]): number {
  const shareOf = (standing: Heard['standing']) =>
    mean(own.map((entry) => (entry.standing === standing ? 1 : 0)));
  const written = new Set(own);
  const fresh = heard.filter((entry, index) => !written.has(entry) || !echoes(entry, heard[index - 1]));
  const repeats = heard.length - new Set(fresh.map(({ key, word }) => word ?? key.replace(/\d+$/, ''))).size;
  const blandness = mean(own.map(({ word }) => (word === undefined ? 0 : lexicon().trait(word, 'bland'))));
  const begs = BEGGING.test(tokensOf(own.map(({ text }) => text).join(' ')).join(' '));
  return [
    ramp(own.length, 0, 2) * (0.92 + 0.08 * ramp(own.length, 2, 4)),
    1 - ramp(shareOf('noise'), 0, 0.35),
    1 - ramp(shareOf('invented'), 0.25, 0.7),
    // One repeat is free: a star may call for it.
    1 - ramp((repeats - 1) / heard.length, 0, 0.3),
    1 - 0.7 * ramp(mean(steps.map(({ kind }) => (kind === 'synonym' ? 1 : 0))), 0.25, 0.6),
    1 - 0.8 * ramp(heard.length, LONGEST_WELCOME, 2 * LONGEST_WELCOME),
    1 - 0.7 * ramp(blandness, 0.3, 0.7),
    begs ? 0.1 : 1,
  ].reduce((product, factor) => product * factor);
}

function highlightsOf(
  heard: Heard[],
  entries: readonly Entry[],
  steps: Step[],
  { style }: Personality,
): Highlight[] {
  const textsAt = (start: number, count: number) => heard.slice(start, start + count).map(({ text }) => text);
  const found = range(steps.length).flatMap((index): Highlight[] => {
    const { kind, sense } = at(steps, index);
    const [before, word, after] = [heard[index - 1]?.word, at(heard, index).word, at(heard, index + 1).word];
    const pair = textsAt(index, 2);
    const turn =
      before === undefined || word === undefined || after === undefined ? 0 : turnAt(before, word, after);
    const theme = word === undefined || at(entries, index).role ? 0 : themeOf(style, word);
    return [
      { kind: 'turn', words: textsAt(Math.max(0, index - 1), 3), weight: turn },
      { kind: 'pun', words: pair, weight: kind === 'sound' ? sense : 0 },
      { kind: 'theme', words: pair, weight: theme },
      { kind: 'mystery', words: pair, weight: kind === 'private' ? 0.8 : kind === 'leap' ? 0.6 : 0 },
      { kind: 'logic', words: pair, weight: kind === 'meaning' ? 0.25 * sense : 0 },
    ];
  });
  return found.filter(({ weight }) => weight > 0.2);
}

/** Judges the words alone. Nothing here knows who wrote them. */
export function meritOf(entries: readonly Entry[], personality: Personality): Merit {
  const heard = entries.map(({ text }) => hear(text));
  const own = heard.filter((_, index) => !at(entries, index).role);
  const steps = heard.slice(1).map((entry, index) => stepBetween(at(heard, index), entry));
  if (steps.length === 0) return { score: 0, highlights: [] };

  const highlights = highlightsOf(heard, entries, steps, personality);
  const totalOf = (kind: Highlight['kind']) =>
    sum(highlights.filter((found) => found.kind === kind).map(({ weight }) => weight));
  // One or two things that a voter cannot follow are intriguing. More add nothing.
  const mystery = Math.min(MOST_MYSTERY, totalOf('mystery'));
  const { taste } = personality;
  const coherence = coherenceOf(steps, own);
  const followed = mean(steps.map(({ sense }) => sense));
  const charm =
    taste.logic * ramp(coherence, 0.55, 0.9) +
    NEATNESS * ramp(followed, 0.6, 0.85) * (1 - ramp(steps.length, 8, 13)) +
    taste.surprise * saturated(totalOf('turn') + mystery, steps.length) +
    // What the bot cannot follow may be a pun or a reference that it has missed.
    taste.wordplay * saturated(totalOf('pun') + mystery / 3, steps.length) +
    taste.theme * saturated(totalOf('theme') + mystery / 3, steps.length) +
    taste.journey * ramp(steps.length, 6, 20);
  const score = sincerityOf(heard, own, steps) * ramp(coherence, 0.4, 0.75) * (1 + charm / CHARM_SCALE);
  return { score, highlights };
}
