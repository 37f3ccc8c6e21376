import type { Rating } from '@shared/games/scorpion/advice';
import type { Mark } from '@shared/games/scorpion/constants';
import { formatHeadline } from '@shared/games/scorpion/headlines';
import { MERITS } from '@shared/text/scorpion-editor';
import { parse, punctuationOf, type Parse } from './parse';
import { faultIn, meritOf } from './reasons';
import { readCard, splitMark, type Term } from './term';

const PRINTABLE = 0.5;
const ALLOWANCE_PER_CARD = 0.45;

/** From 0 to 1. */
export function senseOf({ terms, score }: Parse): number {
  const grammar = score + ALLOWANCE_PER_CARD * terms.length;
  return 1 / (1 + Math.exp(-(1.3 + 0.75 * grammar)));
}

function reasonFor(parsed: Parse, sense: number, marks: readonly (Mark | null)[]): string {
  if (sense < PRINTABLE) return faultIn(parsed, 0.3) ?? MERITS.unusual;
  const wanted = punctuationOf(parsed);
  const needsMarks = wanted.some((mark, gap) => mark && !marks[gap]);
  const advice = needsMarks
    ? ` ${MERITS.punctuated(
        formatHeadline(
          parsed.terms.map(({ text }) => text),
          wanted,
        ),
      )}`
    : '';
  return (faultIn(parsed, 0.05) ?? meritOf(parsed)) + advice;
}

export function rateTerms(terms: readonly Term[], marks: readonly (Mark | null)[] = []): Rating {
  if (terms.every(({ key }) => key === '')) return { sense: 0, reason: MERITS.empty };
  const parsed = parse(terms, marks);
  const sense = senseOf(parsed);
  if (terms.length === 1) return { sense: sense / 2, reason: MERITS.single };
  return { sense, reason: reasonFor(parsed, sense, marks) };
}

/** Rates any cards' texts, in reading order. A text may end in its punctuation. */
export function rateHeadline(cards: readonly string[]): Rating {
  const split = cards.map(splitMark);
  return rateTerms(
    split.map(({ text }) => readCard(text)),
    split.slice(0, -1).map(({ mark }) => mark),
  );
}
