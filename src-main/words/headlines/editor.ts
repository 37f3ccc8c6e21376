import type { Rating } from '@shared/games/scorpion/advice';
import type { Mark } from '@shared/games/scorpion/constants';
import { formatHeadline } from '@shared/games/scorpion/headlines';
import { at } from '@shared/lists';
import { FAULTS, REMARKS } from '@shared/text/scorpion-reasons';
import { isClean } from '../../vetting/filter';
import { isBuiltIn } from './card-notes';
import { disagree } from './clues';
import { faultIn, oneOf } from './faults';
import { barsArticle } from './frames';
import { pieceOf } from './pieces';
import { praiseFor } from './praise';
import { remembering } from './remembering';
import { readCard, splitMark, withoutItsArticle, type Term } from './term';
import { understand, type Understanding } from './understand';

export const PRINTABLE = 0.5;

/** The built-in decks are tested for it, which spares most games the time that the filter takes to start. */
export const isQuotable = remembering(({ name }: Term) => isBuiltIn(name) || isClean(name));

/** The slips that a frame forgives, at a price. */
function slipsIn({ frame, terms }: Understanding): string[] | undefined {
  if (!frame) return undefined;
  const text = (index: number): string => at(terms, index).text;
  const stray = terms.findIndex(({ article }, index) => article && barsArticle(frame, index));
  if (stray > 0) return FAULTS.article(text(stray), text(stray - 1));
  const clash = frame.ties.find(({ from, to, tie }) =>
    disagree(pieceOf(at(terms, from)), pieceOf(at(terms, to)), tie, at(frame.positions, from).part),
  );
  return clash && FAULTS.agreement(text(clash.from), text(clash.to));
}

function reasonFor(line: Understanding, written: readonly (Mark | null)[]): string {
  const { terms, parsed, frame, sense, marks } = line;
  // A reason quotes the cards.
  if (!terms.every(isQuotable)) return REMARKS.unprintable;
  const slips = slipsIn(line);
  const mended = terms.map((term, index) =>
    frame && barsArticle(frame, index) ? withoutItsArticle(term) : term,
  );
  const needsMending =
    marks.some((mark, gap) => mark && !written[gap]) || mended.some((term, index) => term !== terms[index]);
  const advice =
    needsMending && understand(mended, marks).sense >= PRINTABLE
      ? REMARKS.punctuated(
          formatHeadline(
            mended.map(({ text }) => text),
            marks,
          ),
        )
      : null;
  const remark = (): string => {
    if (slips) return oneOf(slips, line);
    if (sense >= PRINTABLE) return (frame ? null : faultIn(parsed, 0.05)) ?? praiseFor(line);
    return advice ? oneOf(REMARKS.nearly, line) : (faultIn(parsed, 0.3) ?? oneOf(REMARKS.unusual, line));
  };
  return advice ? `${remark()} ${advice}` : remark();
}

/** Rates a line as it is printed. */
export function rateTerms(terms: readonly Term[], marks: readonly (Mark | null)[] = []): Rating {
  if (terms.every(({ key }) => key === '')) return { sense: 0, reason: REMARKS.empty };
  const written = terms.slice(1).map((_, gap) => marks[gap] ?? null);
  const line = understand(terms, written);
  if (terms.length === 1) return { sense: line.sense / 2, reason: REMARKS.single };
  return { sense: line.sense, fun: line.fun, reason: reasonFor(line, written) };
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
