import type { ActionOf, Card, LegalPlace, PlacedCard, ScorpionView } from '@shared/games/scorpion/contract';
import { legalPlaces, samePlace, touches } from '@shared/games/scorpion/grid';
import {
  formatHeadline,
  laid,
  runsFormedBy,
  withFixedMarks,
  wordsOf,
} from '@shared/games/scorpion/headlines';
import { at, maxBy, range, sum } from '@shared/lists';
import type { Random } from '@shared/random';
import { isQuotable } from '../../words/headlines/editor';
import { parse, punctuationOf } from '../../words/headlines/parse';
import { suitability } from './adjectives';
import { averageGain, createOutlook } from './outlook';
import { relish, type Taste } from './tastes';
import { termOf } from './terms';

/** How many places for each card are followed up with the turn's other card. */
const BEAM = 6;
/** How much it matters to leave the easy places for partners. */
const COURTESY = 1;

export interface Candidate {
  /** Punctuated, and legal as it stands. */
  action: ActionOf<'place'>;
  card: PlacedCard;
  /** What the card would form or lengthen: none, one or two. */
  headlines: { cards: PlacedCard[]; text: string }[];
  /** Where the turn's other card would then go. */
  then: PlacedCard | null;
}

interface Weighed {
  card: PlacedCard;
  value: number;
}

const isTidy = (place: LegalPlace): boolean => !place.breaksCheckerboard;

/** The items that pass, or all of them if none does. */
function preferring<T>(items: readonly T[], passes: (item: T) => boolean): readonly T[] {
  return items.some(passes) ? items.filter(passes) : items;
}

/** Every way to lay a card, keeping to the checkerboard and to clean answers where that can be done. */
function waysToLay(card: Card, places: readonly LegalPlace[]): PlacedCard[] {
  const answers = preferring(range(card.faces.length), (answer) =>
    isQuotable(termOf({ kind: card.kind, text: at(card.faces, answer) })),
  );
  return preferring(places, isTidy).flatMap((place) => answers.map((answer) => laid(card, place, answer)));
}

/** The seat's legal placements, card by card, less any that were just challenged. */
export function choicesOf({ hand, takenBack }: ScorpionView): PlacedCard[][] {
  const all = preferring(hand, ({ places }) => places.some(isTidy)).map((card) =>
    waysToLay(card, card.places),
  );
  const wasTakenBack = (way: PlacedCard): boolean =>
    takenBack.some(
      ({ card, answer, place }) => card === way.id && answer === way.answer && samePlace(place, way),
    );
  const fresh = all.map((ways) => ways.filter((way) => !wasTakenBack(way)));
  return fresh.some((ways) => ways.length > 0) ? fresh : all;
}

export function actionFor({ id, kind, row, column, answer }: PlacedCard): ActionOf<'place'> {
  return { type: 'place', card: id, place: { row, column }, ...(kind === 'trivia' && { answer }) };
}

function candidateFor(
  { grid, headlines: standing }: ScorpionView,
  card: PlacedCard,
  then: PlacedCard | null,
): Candidate {
  const runs = runsFormedBy(grid, card).map((run) => ({
    ...run,
    marks: withFixedMarks(
      standing,
      run,
      punctuationOf(parse(run.cards.map(termOf), withFixedMarks(standing, run, []))),
    ),
  }));
  const punctuation = Object.fromEntries(runs.map(({ direction, marks }) => [direction, marks]));
  const headlines = runs.map((run) => ({ cards: run.cards, text: formatHeadline(wordsOf(run), run.marks) }));
  return { action: { ...actionFor(card), punctuation, suggested: true }, card, headlines, then };
}

/** The best few placements for the seat's next card, best first, each weighed with the other card's best follow-up. */
export function planPlacements(view: ScorpionView, taste: Taste, random: Random, count: number): Candidate[] {
  const outlook = createOutlook(view.options.size);
  const costs = new Map<string, number>();
  function costOfTaking({ kind, row, column }: PlacedCard): number {
    if (kind === 'trivia') return 0;
    const key = `${row} ${column}`;
    const cost = costs.get(key) ?? COURTESY * averageGain(outlook, view.grid, { row, column });
    costs.set(key, cost);
    return cost;
  }
  const weigh = (grid: readonly PlacedCard[], card: PlacedCard): Weighed => {
    const company = grid.filter(({ row, column }) => row === card.row || column === card.column);
    const neighbours = company.filter((other) => touches(card, other));
    const liking = relish(taste, termOf(card), neighbours.map(termOf), company.map(termOf));
    const fit = sum(
      neighbours.map((other) =>
        other.row + other.column < card.row + card.column
          ? suitability(termOf(other), termOf(card))
          : suitability(termOf(card), termOf(other)),
      ),
    );
    return {
      card,
      value: outlook(grid, card) - costOfTaking(card) + liking + fit + taste.whim * random.next(),
    };
  };
  const bestFirst = (a: Weighed, b: Weighed): number => b.value - a.value;

  function followUp(first: Weighed): Weighed & { then: PlacedCard | null } {
    const grid = [...view.grid, first.card];
    const ways = view.hand
      .filter(({ id }) => id !== first.card.id)
      .flatMap((other) => waysToLay(other, legalPlaces(grid, other.kind, view.options)));
    if (ways.length === 0) return { ...first, then: null };
    const second = maxBy(
      ways.map((way) => weigh(grid, way)),
      ({ value }) => value,
    );
    return { card: first.card, value: first.value + second.value, then: second.card };
  }

  return choicesOf(view)
    .flatMap((ways) =>
      ways
        .map((way) => weigh(view.grid, way))
        .sort(bestFirst)
        .slice(0, Math.max(BEAM, count)),
    )
    .map(followUp)
    .sort(bestFirst)
    .slice(0, count)
    .map(({ card, then }) => candidateFor(view, card, then));
}
