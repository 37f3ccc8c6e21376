import type { Mark } from '@shared/games/scorpion/constants';
import { at } from '@shared/lists';
import { endWeight, RULES, STATES } from './grammar';
import { remembering } from './remembering';
import type { Rule } from './steps';
import type { Term } from './term';

/** The rules that can read one card, each with its weight for that card. */
interface Options {
  rules: Uint16Array;
  weights: Float32Array;
}

export interface Parse {
  terms: readonly Term[];
  /** The rule that read each card, its weight, and the mark that is written before the card. */
  steps: { rule: Rule; weight: number; written: Mark | null }[];
  /** The weight of stopping there. */
  ending: number;
  /** The log of all the weights: 0 for a perfect sentence, and lower for each liberty taken. */
  score: number;
}

const FROM = Uint8Array.from(RULES, ({ from }) => STATES.indexOf(from));
const TO = Uint8Array.from(RULES, ({ to }) => STATES.indexOf(to));
const USES = [...new Set(RULES.map(({ use }) => use))];
const USE = Uint8Array.from(RULES, ({ use }) => USES.indexOf(use));
const WEIGHTS = Float32Array.from(RULES, ({ weight }) => weight);
const ENDINGS = STATES.map(endWeight);
const UNREAD = Float64Array.from(STATES, (state) => (state === 'start' ? 1 : 0));
const AS_PUNCTUATED = 1.8;
const AGAINST_PUNCTUATION = 0.15;

function optionsWith(fits: readonly number[]): Options {
  const rules = new Uint16Array(RULES.length);
  const weights = new Float32Array(RULES.length);
  let count = 0;
  for (let rule = 0; rule < RULES.length; rule++) {
    const fit = fits[USE[rule]!]!;
    if (fit === 0) continue;
    rules[count] = rule;
    weights[count++] = fit * WEIGHTS[rule]!;
  }
  return { rules: rules.slice(0, count), weights: weights.slice(0, count) };
}

/** Cards that fit every use alike, as most trivia answers do, share one set of options. */
const sharedOptions = remembering((fits: string) => optionsWith(fits.split(',').map(Number)));

const optionsFor = remembering((term: Term) => sharedOptions(USES.map((use) => use(term)).join()));

function weightGiven(mark: Mark | null | undefined, rule: number, weight: number): number {
  if (!mark) return weight;
  return RULES[rule]!.mark === mark ? Math.min(1, weight * AS_PUNCTUATED) : weight * AGAINST_PUNCTUATION;
}

/** Viterbi's algorithm. Each column holds the best weight for every state, and the option that led there. */
function search(cards: readonly Options[], marks: readonly (Mark | null)[]) {
  let best = UNREAD;
  const choices = cards.map(({ rules, weights }, position) => {
    const next = new Float64Array(STATES.length);
    const chosen = new Uint16Array(STATES.length);
    const mark = marks[position - 1];
    for (let option = 0; option < rules.length; option++) {
      const rule = rules[option]!;
      const weight = best[FROM[rule]!]! * weightGiven(mark, rule, weights[option]!);
      if (weight > next[TO[rule]!]!) {
        next[TO[rule]!] = weight;
        chosen[TO[rule]!] = option;
      }
    }
    best = next;
    return chosen;
  });
  let last = 0;
  for (let state = 1; state < best.length; state++) {
    if (best[state]! * ENDINGS[state]! > best[last]! * ENDINGS[last]!) last = state;
  }
  return { choices, last, score: Math.log(best[last]! * ENDINGS[last]!) };
}

/** The likeliest reading. It follows the marks that are given, and supplies any others that it needs. */
export function parse(terms: readonly Term[], marks: readonly (Mark | null)[] = []): Parse {
  const cards = terms.map(optionsFor);
  const { choices, last, score } = search(cards, marks);
  const steps: Parse['steps'] = [];
  for (let position = terms.length - 1, state = last; position >= 0; position--) {
    const { rules, weights } = at(cards, position);
    const option = at(at(choices, position), state);
    const rule = at(rules, option);
    const mark = marks[position - 1];
    steps.unshift({
      rule: at(RULES, rule),
      weight: weightGiven(mark, rule, at(weights, option)),
      written: mark ?? null,
    });
    state = at(FROM, rule);
  }
  return { terms, steps, ending: at(ENDINGS, last), score };
}

/** The punctuation that a reading wants: one entry for each gap between two cards. */
export const punctuationOf = ({ steps }: Parse): (Mark | null)[] =>
  steps.slice(1).map(({ rule }) => rule.mark ?? null);
