import { at, indexAt } from '@shared/lists';
import type { Random } from '@shared/random';
import { cardNamed } from './cards';
import { holdingsOf } from './holdings';
import {
  ABOVE,
  emptyPosition,
  MARKET,
  OTHER,
  outOfPlay,
  OWN,
  setParatrooper,
  type Position,
} from './position';
import type { View } from './protocol';

/** Enough for five turns. The deck and the discards never hold fewer than 11 cards between them. */
const CARDS_DRAWN = 10;
const GOLDEN_SECTION = (Math.sqrt(5) - 1) / 2;

/** A card that the other Paratrooper may be. */
export interface Suspect {
  card: number;
  weight: number;
}

/** Everything but the other Paratrooper. */
export function knownPosition(view: View): Position {
  const position = emptyPosition();
  const recruits = holdingsOf(view.recruits);
  position.set(holdingsOf(view.mine), OWN);
  position.set(holdingsOf(view.theirs), OTHER);
  position.set(
    holdingsOf(view.bootCamp).map((camp, suit) => camp | (at(recruits, suit) << ABOVE)),
    MARKET,
  );
  if (view.paratrooper) setParatrooper(position, OWN, cardNamed(view.paratrooper));
  return position;
}

/** Guesses at what a view hides. Each `sample` rewrites `position` and `deck`. */
export class Worlds {
  readonly position: Position;
  readonly deck = new Int32Array(CARDS_DRAWN);

  private readonly hidden: number[];
  private readonly discards: number[];
  private readonly weights: number[];
  private share: number;

  constructor(
    view: View,
    private readonly suspects: Suspect[],
    private readonly random: Random,
  ) {
    this.position = knownPosition(view);
    this.discards = view.discard.map(cardNamed);
    this.hidden = outOfPlay(this.position).filter((card) => !this.discards.includes(card));
    this.weights = suspects.map(({ weight }) => weight);
    this.share = random.next();
  }

  sample(): void {
    let paratrooper = -1;
    if (this.suspects.length > 0) {
      // Even steps cover the suspects in fewer worlds than chance would.
      this.share = (this.share + GOLDEN_SECTION) % 1;
      paratrooper = at(this.suspects, indexAt(this.weights, this.share)).card;
      setParatrooper(this.position, OTHER, paratrooper);
    }
    let drawn = 0;
    for (const pile of [this.hidden, this.discards])
      for (let size = pile.length; size > 0 && drawn < CARDS_DRAWN; size--) {
        const index = this.random.below(size);
        const card = pile[index]!;
        pile[index] = pile[size - 1]!;
        pile[size - 1] = card;
        if (card !== paratrooper) this.deck[drawn++] = card;
      }
  }
}
