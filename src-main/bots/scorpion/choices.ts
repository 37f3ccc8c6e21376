import type { ActionOf, Card, LegalPlace, PlacedCard, ScorpionView } from '@shared/games/scorpion/contract';
import { samePlace } from '@shared/games/scorpion/grid';
import { laid } from '@shared/games/scorpion/headlines';
import { at, range } from '@shared/lists';
import { isQuotable } from '../../words/headlines/editor';
import { termOf } from './terms';

const isTidy = (place: LegalPlace): boolean => !place.breaksCheckerboard;

/** The items that pass, or all of them if none does. */
function preferring<T>(items: readonly T[], passes: (item: T) => boolean): readonly T[] {
  return items.some(passes) ? items.filter(passes) : items;
}

/** Every way to lay a card, keeping to the checkerboard and to clean answers where that can be done. */
export function waysToLay(card: Card, places: readonly LegalPlace[]): PlacedCard[] {
  const answers = preferring(range(card.faces.length), (answer) =>
    isQuotable(termOf({ ...card, text: at(card.faces, answer) })),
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
