import type { Rating } from '@shared/games/scorpion/advice';
import type { Mark } from '@shared/games/scorpion/constants';
import { formatHeadline } from '@shared/games/scorpion/headlines';
import { MERITS } from '@shared/text/scorpion-editor';
import { parse, punctuationOf, type Parse } from './parse';
import { faultIn, meritOf } from './reasons';
import { readCard, splitMark, type Term } from './term';
import { fluencyOf, shippedUsage } from './usage';

const PRINTABLE = 0.5;
/** Even a good headline spends a little of its grammar score on each card. */
const ALLOWANCE_PER_CARD = 0.3;
const PASS_MARK = -1.9;
const FLUENCY_WEIGHT = 0.55;

/**
 * From 0 to 1. The examples hold only single words, so the more of a headline is trivia answers,
 * the less they count and the more its grammar does.
 */
function senseOf({ terms, score }: Parse): number {
  const grammar = score + ALLOWANCE_PER_CARD * terms.length - PASS_MARK;
  const familiar = (terms.filter(({ whole }) => !whole).length / terms.length) ** 4;
  const fluency = familiar * FLUENCY_WEIGHT * fluencyOf(shippedUsage(), terms);
  return 1 / (1 + Math.exp(-((1.1 - 0.8 * familiar) * grammar + fluency)));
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
