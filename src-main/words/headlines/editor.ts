import type { Rating } from '@shared/games/scorpion/advice';
import type { Mark } from '@shared/games/scorpion/constants';
import { formatHeadline } from '@shared/games/scorpion/headlines';
import { at, sum } from '@shared/lists';
import { REMARKS } from '@shared/text/scorpion-reasons';
import { isClean } from '../filter';
import { muddlesIn } from './muddles';
import { parse, punctuationOf, type Parse } from './parse';
import { faultIn, meritOf, oneOf } from './reasons';
import { remembering } from './remembering';
import { isBuiltIn, readCard, splitMark, type Term } from './term';
import { fluencyOf, shippedUsage } from './usage';

const PRINTABLE = 0.5;
/** Even a good headline spends a little of its grammar score on each card. */
const ALLOWANCE_PER_CARD = 0.12;
const PASS_MARK = -2.3;
const USUAL_LENGTH = 5;
const FLUENCY_WEIGHT = 0.55;

/**
 * From 0 to 1. The examples are whole headlines of single words, so the shorter a headline is, and the more
 * of it is trivia answers, the less they count and the more its grammar does.
 */
export function senseOf(parsed: Parse): number {
  const { terms, score } = parsed;
  const grammar =
    score - sum(muddlesIn(parsed).map(({ cost }) => cost)) + ALLOWANCE_PER_CARD * terms.length - PASS_MARK;
  const plain = terms.filter(({ whole }) => !whole).length / terms.length;
  const familiar = plain ** 8 * Math.min(1, terms.length / USUAL_LENGTH) ** 3;
  const fluency = familiar * FLUENCY_WEIGHT * fluencyOf(shippedUsage(), terms);
  return 1 / (1 + Math.exp(-((1.1 - 0.8 * familiar) * grammar + fluency)));
}

/** The built-in decks are tested for it, which spares most games the time that the filter takes to start. */
export const isQuotable = remembering(({ text }: Term) => isBuiltIn(text) || isClean(text));

function reasonFor(parsed: Parse, sense: number, marks: readonly (Mark | null)[]): string {
  // A reason quotes the cards.
  if (!parsed.terms.every(isQuotable)) return REMARKS.unprintable;
  if (sense < PRINTABLE) return faultIn(parsed, 0.3) ?? oneOf(REMARKS.unusual, parsed);
  const wanted = punctuationOf(parsed);
  const needsMarks = wanted.some((mark, gap) => mark && !marks[gap]);
  const advice = needsMarks
    ? ` ${REMARKS.punctuated(
        formatHeadline(
          parsed.terms.map(({ text }) => text),
          wanted,
        ),
      )}`
    : '';
  return (faultIn(parsed, 0.05) ?? meritOf(parsed)) + advice;
}

export function rateTerms(terms: readonly Term[], marks: readonly (Mark | null)[] = []): Rating {
  if (terms.every(({ key }) => key === '')) return { sense: 0, reason: REMARKS.empty };
  const parsed = parse(terms, marks);
  const sense = senseOf(parsed);
  if (terms.length === 1) return { sense: sense / 2, reason: REMARKS.single };
  return { sense, reason: reasonFor(parsed, sense, marks) };
}

/** Rates any cards' texts, in reading order. A text may end in its punctuation. */
export function rateHeadline(cards: readonly string[], read: (text: string) => Term = readCard): Rating {
  // A lone card may be a whole headline typed in one go.
  const split = (cards.length === 1 ? at(cards, 0).trim().split(/\s+/) : cards).map(splitMark);
  return rateTerms(
    split.map(({ text }) => read(text)),
    split.slice(0, -1).map(({ mark }) => mark),
  );
}
