import { at, maxBy } from '@shared/lists';
import type { Random } from '@shared/random';
import { AlphaBeta } from './alpha-beta';
import { cardNamed, CARDS, nameOf, rankOf } from './cards';
import { rankParatroopers } from './draft';
import { Evaluation, WON } from './evaluation';
import { highestRank, holdingsOf, lowestRank, surplus } from './holdings';
import type { Network } from './network';
import {
  DROP_ON_OTHER,
  DROP_ON_SELF,
  emptyPosition,
  givenBy,
  isBasic,
  OWN,
  play,
  setParatrooper,
  takenBy,
} from './position';
import type { Placement, Player, Turn, View } from './protocol';
import { armiesAfter } from './rules';
import { bestMove } from './search';
import { Worlds, type Suspect } from './worlds';

/** Starts a move's budget, and returns a function that tells what share of it is gone. */
export type Budget = () => () => number;

export const milliseconds =
  (ms: number): Budget =>
  () => {
    const started = performance.now();
    return () => (performance.now() - started) / ms;
  };

/** Spells out a packed move, with the discards that `play` makes. */
export function turnFor(view: View, move: number): Turn {
  const placement: Placement = isBasic(move)
    ? { take: nameOf(takenBy(move)), give: nameOf(givenBy(move)) }
    : { paratrooper: move === DROP_ON_SELF ? 'self' : 'opponent' };
  const { mine, theirs } = armiesAfter(view, { ...placement, discards: [] });
  const shed = (cards: string[], choose: (holding: number) => number): string[] =>
    holdingsOf(cards).flatMap((holding, suit) =>
      surplus(holding) ? [nameOf(16 * suit + choose(surplus(holding)))] : [],
    );
  return { ...placement, discards: [...shed(mine, lowestRank), ...shed(theirs, highestRank)] };
}

export class Rival {
  private readonly searcher: AlphaBeta;
  private readonly places: number[];

  constructor(network: Network, random: Random) {
    const evaluation = new Evaluation(network);
    this.searcher = new AlphaBeta(evaluation);
    this.places = rankParatroopers(evaluation, random);
  }

  /** A player for one game. */
  player(budget: Budget, random: Random): Player {
    const placeOf = (card: number): number => at(this.places, rankOf(card));
    // The best of three cards has a given place about as often as the square of that place. Tastes differ, though.
    let suspects: Suspect[] = CARDS.map((card) => ({ card, weight: 8 + placeOf(card) ** 2 }));
    return {
      name: 'rival',
      draft: (offer) => maxBy(offer, (name) => placeOf(cardNamed(name))),
      move: (view) => {
        const spent = budget();
        const shown = new Set([...view.seen, view.paratrooper]);
        suspects = view.theirParatrooper ? suspects.filter(({ card }) => !shown.has(nameOf(card))) : [];
        const worlds = new Worlds(view, suspects, random);
        const move = bestMove(worlds, this.searcher, spent);
        this.clearWinners(suspects, worlds, move);
        return turnFor(view, move);
      },
    };
  }

  /** Should the game go on, the other Paratrooper is hardly a card that would have won in reply to this move. */
  private clearWinners(suspects: Suspect[], { position, deck }: Worlds, move: number): void {
    const next = emptyPosition();
    play(position, move, deck, 0, next);
    for (const suspect of suspects) {
      setParatrooper(next, OWN, suspect.card);
      const wins = (drop: number): boolean => this.searcher.scoreMove(next, drop, deck, 1) === WON;
      if (wins(DROP_ON_SELF) || wins(DROP_ON_OTHER)) suspect.weight *= 0.01;
    }
  }
}
