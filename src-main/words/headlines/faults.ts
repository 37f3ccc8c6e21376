import type { Mark } from '@shared/games/scorpion/constants';
import { at, maxBy, range } from '@shared/lists';
import { seedFrom } from '@shared/random';
import { FAULTS } from '@shared/text/scorpion-reasons';
import { readingOf } from './clauses';
import { isDescribing } from './grammar';
import { muddlesIn } from './muddles';
import type { Parse } from './parse';

/** The same headline always gets the same remark. */
export const oneOf = (remarks: readonly string[], { terms }: Pick<Parse, 'terms'>): string =>
  at(remarks, seedFrom(...terms.map(({ key }) => key)) % remarks.length);

interface Weakness {
  fault: keyof typeof FAULTS;
  /** Of the card at fault. */
  index: number;
  weight: number;
}

/** Where a headline is weakest, however good it is. */
export function weaknessOf(parsed: Parse): Weakness {
  const { terms, steps, ending } = parsed;
  const inSteps = range(steps.length).map((index): Weakness => {
    const { rule, weight, written } = at(steps, index);
    if (written && written !== rule.mark) return { fault: 'punctuation', index, weight };
    if (at(terms, index).article && isDescribing(rule.from)) return { fault: 'article', index, weight };
    if (rule.mark === 'possessive') return { fault: 'owned', index, weight };
    return { fault: rule.fault === 'article' ? 'strained' : (rule.fault ?? 'strained'), index, weight };
  });
  const inMuddles = muddlesIn(parsed).map(({ fault, term, cost }): Weakness => {
    const index = terms.lastIndexOf(term);
    return { fault, index, weight: at(steps, index).weight * Math.exp(-cost) };
  });
  const isCutOff = /\.open$|^(?:be|infinitive)$/.test(steps.at(-1)?.rule.to ?? '') || ending < 0.1;
  const hasVerb = readingOf(parsed).clauses.some(({ verb }) => verb);
  const atEnd: Weakness = {
    fault: isCutOff || hasVerb ? 'dangling' : 'verbless',
    index: terms.length - 1,
    weight: ending,
  };
  return maxBy([...inSteps, ...inMuddles, atEnd], ({ weight }) => -weight);
}

/** The faults that blame a mark. A reading supplies marks of its own, and nobody is told off for those. */
const BLAMED_MARKS: Partial<Record<Weakness['fault'], Mark>> = {
  colons: 'colon',
  apostrophes: 'possessive',
  owned: 'possessive',
  hyphen: 'hyphen',
};

/** A remark on the weakest point, if its weight is below the tolerance. */
export function faultIn(parsed: Parse, tolerance: number): string | null {
  const { fault, index, weight } = weaknessOf(parsed);
  if (weight >= tolerance) return null;
  const blamed = BLAMED_MARKS[fault];
  const needed = fault === 'colons' || fault === 'apostrophes' ? 2 : 1;
  const isThere =
    at(parsed.steps, index).written === blamed &&
    parsed.steps.filter(({ written }) => written === blamed).length >= needed;
  const remarks = FAULTS[blamed && !isThere ? 'run-on' : fault];
  return oneOf(remarks(at(parsed.terms, index).text, parsed.terms[index - 1]?.text ?? ''), parsed);
}
