import type { Mark } from '@shared/games/scorpion/constants';
import type { Card, Headline, PlacedCard } from '@shared/games/scorpion/contract';
import { at, sum } from '@shared/lists';
import { builtInDeck } from '../../decks/built-in';
import { createEar, type Ear, type Heard } from '../../words/headlines/ear';
import { pieceOf, unseenWordLike, UNSEEN_ANSWER, type Piece } from '../../words/headlines/pieces';
import { grouped } from './grouped';
import { termOf } from './terms';

/** Each sort of word multiplies the work, so those with less than this share of the deck are left out. */
const RAREST = 0.03;

export interface WordSort {
  piece: Piece;
  share: number;
}

let sorts: WordSort[] | undefined;

/** The commonest sorts of headline word, by the parts that they play. The built-in deck stands in for any. */
export function wordSorts(): WordSort[] {
  if (sorts) return sorts;
  const deck = builtInDeck('headline').map(({ text }) => unseenWordLike(text));
  const groups = grouped(deck, ({ fits }) => Object.keys(fits).join());
  const common = groups.filter(({ length }) => length >= RAREST * deck.length);
  const total = sum(common.map(({ length }) => length));
  return (sorts = common.map((group) => ({ piece: at(group, 0), share: group.length / total })));
}

/** A row or column of the finished square, with null for each headline word that is still to be drawn. */
export interface Prospect {
  cells: readonly (Heard | null)[];
  /** What it is worth on average, if its gaps get any words. */
  worth: number;
  /** The most sense that it can still make. */
  hope: number;
  /** What it becomes with each sort of word in each gap, as far as that has been asked. */
  next: (Prospect | undefined)[];
}

export interface Prospects {
  ear: Ear;
  /** A card that is known, or the kind of one that is not. */
  cellFor(card: PlacedCard | Card['kind']): Heard | null;
  of(cells: readonly (Heard | null)[]): Prospect;
  /** With a word of one of `wordSorts` in a gap. */
  filled(line: Prospect, gap: number, sort: number): Prospect;
}

/** More than the cards on the table, the answers in hand and the stand-ins together. */
const MOST_PIECES = 128;
const VAGUE = 3;

/** Weighs unfinished lines, keeping to the marks that people have settled in these headlines. */
export function createProspects(headlines: readonly Headline[]): Prospects {
  const ear = createEar();
  const words = wordSorts().map(({ piece, share }) => ({ heard: ear.meet(piece), share }));
  const anyAnswer = ear.meet(UNSEEN_ANSWER);
  const meet = (card: PlacedCard): Heard => ear.meet(pieceOf(termOf(card)));
  const gapKey = (before: Heard, after: Heard): number => before.id * MOST_PIECES + after.id;
  const settled = new Map<number, Mark | null>(
    headlines.flatMap(({ cards, marks, fixed }) =>
      marks.flatMap((mark, gap) =>
        fixed[gap] ? [[gapKey(meet(at(cards, gap)), meet(at(cards, gap + 1))), mark] as const] : [],
      ),
    ),
  );
  const known = new Map<number, Prospect>();

  function complete(cells: readonly Heard[]): Prospect {
    const written =
      settled.size > 0
        ? cells.slice(1).map((cell, gap) => settled.get(gapKey(cells[gap]!, cell)))
        : undefined;
    const heard = ear.hear(cells, written);
    return { cells, worth: heard?.worth ?? 0, hope: heard?.sense ?? 0, next: [] };
  }

  function incomplete(cells: readonly (Heard | null)[], gap: number): Prospect {
    // With so many words to come its answers tell little, and weighing each would be most of a turn's work.
    const isVague = cells.filter((cell) => !cell).length >= VAGUE;
    if (isVague && cells.some((cell) => cell && cell !== anyAnswer && cell.piece.fits.answer)) {
      const { worth, hope } = of(cells.map((cell) => (cell?.piece.fits.answer ? anyAnswer : cell)));
      return { cells, worth, hope, next: [] };
    }
    const line: Prospect = { cells, worth: 0, hope: 0, next: [] };
    for (let sort = 0; sort < words.length; sort++) {
      const { worth, hope } = filled(line, gap, sort);
      line.worth += words[sort]!.share * worth;
      line.hope = Math.max(line.hope, hope);
    }
    return line;
  }

  function of(cells: readonly (Heard | null)[]): Prospect {
    let key = 0;
    for (const cell of cells) key = key * MOST_PIECES + (cell ? cell.id + 2 : 1);
    let line = known.get(key);
    if (!line) {
      const gap = cells.indexOf(null);
      line = gap < 0 ? complete(cells as Heard[]) : incomplete(cells, gap);
      known.set(key, line);
    }
    return line;
  }

  const filled = (line: Prospect, gap: number, sort: number): Prospect =>
    (line.next[gap * words.length + sort] ??= of(line.cells.with(gap, words[sort]!.heard)));

  return {
    ear,
    cellFor: (card) => (card === 'headline' ? null : card === 'trivia' ? anyAnswer : meet(card)),
    of,
    filled,
  };
}
