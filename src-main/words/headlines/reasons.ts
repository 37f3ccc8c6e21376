import { at, maxBy, range } from '@shared/lists';
import { seedFrom } from '@shared/random';
import { FAULTS, MERITS, REMARKS } from '@shared/text/scorpion-editor';
import { headOf, readingOf, type Phrase } from './clauses';
import type { Parse } from './parse';

/** A step of less weight than this is a liberty worth a remark. */
const LIBERTY = 0.1;

export function faultIn({ terms, steps, ending }: Parse, tolerance = LIBERTY): string | null {
  const weakest = maxBy(range(steps.length), (index) => -at(steps, index).weight);
  const { rule, weight } = at(steps, weakest);
  if (ending < Math.min(weight, tolerance)) return FAULTS.dangling(at(terms, terms.length - 1).text);
  if (weight >= tolerance) return null;
  const { text, article } = at(terms, weakest);
  const fault =
    article && rule.from.endsWith('.modified')
      ? 'article'
      : rule.fault === 'article'
        ? undefined
        : rule.fault;
  return FAULTS[fault ?? 'strained'](text, terms[weakest - 1]?.text ?? '');
}

function meritsOf(parsed: Parse): string[] {
  const { clauses, source } = readingOf(parsed);
  const name = (phrase: Phrase): string => headOf(phrase).text;
  const [first] = clauses;
  const [main, second] = clauses.flatMap((clause) =>
    clause.verb ? { ...clause, verb: clause.verb.term.text } : [],
  );
  if (source.phrase.length > 0) return MERITS.sourced(name(source.phrase));
  if (main && second) return MERITS.twoActs(main.verb, second.verb);
  if (main && first && !first.verb && first.subject.length > 0)
    return MERITS.topic(name(first.subject), main.verb);
  if (main?.subject.length === 0) return MERITS.command(main.verb);
  if (main?.object.length === 0) return MERITS.event(name(main.subject), main.verb);
  if (main) return MERITS.action(name(main.subject), main.verb, name(main.object));
  if (!first) return [REMARKS.unusual];
  const [about] = first.about;
  if (first.subject.length === 0) return about ? MERITS.feature(about.preposition.text) : [REMARKS.unusual];
  if (!about?.phrase.length) return MERITS.label(name(first.subject));
  return MERITS.placed(name(first.subject), about.preposition.text, name(about.phrase));
}

/** The same headline always gets the same remark. */
export function meritOf(parsed: Parse): string {
  const merits = meritsOf(parsed);
  return at(merits, seedFrom(...parsed.terms.map(({ key }) => key)) % merits.length);
}
