import type { Mark } from '@shared/games/scorpion/constants';
import { at } from '@shared/lists';
import { endWeight, RULES, STATES, type Rule } from './grammar';
import { remembering } from './remembering';
import type { Term } from './term';

/** The rules that can read one card, each with its weight for that card. */
export interface Options {
  rules: Uint16Array;
  weights: Float32Array;
}

export interface Parse {
  terms: readonly Term[];
  /** The rule that read each card, and its weight. */
  steps: { rule: Rule; weight: number }[];
  /** The weight of stopping there. */
  ending: number;
  /** The log of all the weights: 0 for a perfect sentence, and lower for each liberty taken. */
  score: number;
}

const FROM = Uint8Array.from(RULES, ({ from }) => STATES.indexOf(from));
const TO = Uint8Array.from(RULES, ({ to }) => STATES.indexOf(to));
const ENDINGS = STATES.map(endWeight);
const START = STATES.indexOf('start');
const AS_PUNCTUATED = 1.8;
const AGAINST_PUNCTUATION = 0.15;

function compact(weights: readonly number[]): Options {
  const rules: number[] = [];
  weights.forEach((weight, index) => weight > 0 && rules.push(index));
  return { rules: Uint16Array.from(rules), weights: Float32Array.from(rules, (index) => weights[index]!) };
}

export const optionsFor = remembering((term: Term) =>
  compact(RULES.map(({ use, weight }) => use(term) * weight)),
);

/** A card not yet drawn: the average of the cards that it might be. */
export function averageOf(terms: readonly Term[]): Options {
  const totals = RULES.map(() => 0);
  for (const { rules, weights } of terms.map(optionsFor)) {
    rules.forEach((rule, index) => (totals[rule]! += weights[index]! / terms.length));
  }
  return compact(totals);
}

function weightGiven(mark: Mark | null | undefined, rule: number, weight: number): number {
  if (!mark) return weight;
  return RULES[rule]!.mark === mark ? Math.min(1, weight * AS_PUNCTUATED) : weight * AGAINST_PUNCTUATION;
}

/** Viterbi's algorithm. Each column holds the best weight for every state, and the option that led there. */
function search(cards: readonly Options[], marks: readonly (Mark | null)[]) {
  let best = new Float64Array(STATES.length);
  best[START] = 1;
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

/** Like a parse's score, but summed over every reading: a gap is worth more the more cards could fill it. */
export function promiseOf(cards: readonly Options[]): number {
  let reached = new Float64Array(STATES.length);
  reached[START] = 1;
  for (const { rules, weights } of cards) {
    const next = new Float64Array(STATES.length);
    for (let option = 0; option < rules.length; option++) {
      const rule = rules[option]!;
      next[TO[rule]!]! += reached[FROM[rule]!]! * weights[option]!;
    }
    reached = next;
  }
  return Math.log(reached.reduce((total, weight, state) => total + weight * ENDINGS[state]!, 0));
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
    steps.unshift({
      rule: at(RULES, rule),
      weight: weightGiven(marks[position - 1], rule, at(weights, option)),
    });
    state = at(FROM, rule);
  }
  return { terms, steps, ending: at(ENDINGS, last), score };
}

/** The punctuation that a reading wants: one entry for each gap between two cards. */
export const punctuationOf = ({ steps }: Parse): (Mark | null)[] =>
  steps.slice(1).map(({ rule }) => rule.mark ?? null);
