import type { Mark } from '@shared/games/scorpion/constants';
import type { Styling } from '@shared/games/scorpion/contract';
import { hasArticle } from '@shared/games/scorpion/headlines';
import { at, sum } from '@shared/lists';
import { wordNotes } from './card-notes';
import { readingFrom, readingOf, type Reading } from './clauses';
import { isPause, type Written } from './clues';
import { createEar, sigmoid, type Ear } from './ear';
import { barsArticle, marksFor, type Frame } from './frames';
import { muddlesIn } from './muddles';
import { parse, punctuationOf, type Parse } from './parse';
import { pieceOf } from './pieces';
import { withoutItsArticle, type Term } from './term';
import { fluencyOf, shippedUsage } from './usage';

/** All that the editor makes of one line. */
export interface Understanding {
  terms: readonly Term[];
  reading: Reading;
  /** The chances that it reads at first hearing, and that it gets a smile. */
  sense: number;
  fun: number;
  /** The punctuation that the reading wants. */
  marks: (Mark | null)[];
  /** Null where no frame fits, and the reading is the general grammar's. */
  frame: Frame | null;
  parsed: Parse;
}

/** Even a good headline spends a little of its grammar score on each card. */
const ALLOWANCE_PER_CARD = 0.12;
const PASS_MARK = -2.3;
const USUAL_LENGTH = 5;
const FLUENCY_WEIGHT = 0.55;
/** The grammar finds a reading for nearly anything. By a line's length, how far to trust it on the checkerboard. */
const UNFRAMED = [1, 1, 1, 0.85, 0.35];
const UNFRAMED_FUN = 0.2;
/** The ear was taught on lines that bots had punctuated. One that lacks a pause which it needs is at best half clear. */
const RUN_ON = 0.45;

/**
 * From 0 to 1. The examples are whole headlines of single words, so the shorter a headline is, and the more
 * of it is trivia answers, the less they count and the more its grammar does.
 */
function grammarSense(parsed: Parse): number {
  const { terms, score } = parsed;
  const grammar =
    score - sum(muddlesIn(parsed).map(({ cost }) => cost)) + ALLOWANCE_PER_CARD * terms.length - PASS_MARK;
  const plain = terms.filter(({ whole }) => !whole).length / terms.length;
  const familiar = plain ** 8 * Math.min(1, terms.length / USUAL_LENGTH) ** 3;
  const fluency = familiar * FLUENCY_WEIGHT * fluencyOf(shippedUsage(), terms);
  return sigmoid((1.1 - 0.8 * familiar) * grammar + fluency);
}

const alternates = (terms: readonly Term[]): boolean =>
  terms.slice(1).every(({ whole }, index) => whole !== at(terms, index).whole);

export function understand(
  terms: readonly Term[],
  written: Written = [],
  ear: Ear = createEar(),
): Understanding {
  const parsed = parse(
    terms,
    written.map((mark) => mark ?? null),
  );
  const isChequered = alternates(terms);
  const articles = terms.map(({ article }) => article);
  const heard = isChequered ? ear.hear(terms.map(pieceOf).map(ear.meet), written, articles) : null;
  const trust = isChequered ? at(UNFRAMED, Math.min(terms.length, UNFRAMED.length - 1)) : 1;
  if (heard) {
    const { frame, fun } = heard;
    // The ear was taught mostly on the built-in words, so for other words the grammar has its say too.
    const isTaught = terms.every(({ whole, name }) => whole || wordNotes(name));
    const marks = marksFor(frame);
    const runsOn = marks.some((mark, gap) => isPause(mark) && written[gap] === null);
    const byEar = runsOn ? Math.min(RUN_ON, heard.sense) : heard.sense;
    const sense = isTaught ? byEar : Math.max(byEar, trust * grammarSense(parsed));
    return {
      terms,
      parsed,
      sense,
      fun: Math.min(fun, sense),
      frame,
      reading: readingFrom(terms, frame.positions),
      marks,
    };
  }
  const sense = trust * grammarSense(parsed);
  const fun = UNFRAMED_FUN * sense;
  return { terms, parsed, sense, fun, reading: readingOf(parsed), marks: punctuationOf(parsed), frame: null };
}

/**
 * A newspaper drops `a`, and drops `the` where it is in the way. An article stays where it shows that a word
 * is a verb: `Dracula Pickled A Walrus`.
 */
function dropsArticle({ frame, terms }: Understanding, index: number): boolean {
  if (!frame) return index > 0 && (at(terms, index - 1).shares.adjective ?? 0) > 0.3;
  if (barsArticle(frame, index) || at(frame.positions, index).job === 'prefix') return true;
  const before = frame.positions[index - 1]?.part;
  return /^an? /.test(at(terms, index).key) && before !== 'did' && before !== 'order' && before !== 'link';
}

/** How the editor would set these cards in type, around the marks that are settled. */
export function stylingFor(terms: readonly Term[], settled: Written = [], ear?: Ear): Styling {
  const understood = understand(terms.map(withoutItsArticle), settled, ear);
  const omitted = terms.map(({ name }, index) => hasArticle(name) && dropsArticle(understood, index));
  return { marks: understood.marks, omitted };
}
