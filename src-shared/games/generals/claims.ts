// What the coach may say about a turn. Each claim is worked out with the rules, and only then put into words.
import type { Card, Suit } from './cards';
import type { Placement, Side } from './contract';

/** One or two cards that a side could put down, and the suits that it would gain by them. */
export interface Way {
  placed: Placement[];
  discards: Card[];
  suits: Suit[];
}

/** What one placed card does. The take is judged alone, and the give on top of it. */
export type CardClaim = { card: Card; side: Side } & (
  | {
      /** The take wins its suit. `against` is the size of the next army, or 0. */
      kind: 'leads';
      size: number;
      against: number;
      /** Who led before. */
      from: Side | null;
      isNewArmy: boolean;
    }
  | {
      /** The take wins nothing yet. `against` is the size of the best rival army, or 0. */
      kind: 'builds';
      state: 'ahead' | 'behind' | 'no-general' | 'no-soldier' | 'senior' | 'spare';
      size: number;
      against: number;
    }
  | {
      /** `side` would have won the card's suit by taking it, or by giving it away. */
      kind: 'denies';
      use: 'take' | 'give';
      isDecisive: boolean;
    }
  | {
      /** The give pushes a better card out of `side`'s force, whose size goes `from` one figure `to` another. */
      kind: 'ousts';
      dropped: Card;
      from: number;
      to: number;
      /** Who takes the lead from `side` by this, if anyone. */
      gainer: Side | null;
    }
  | { kind: 'buries' }
  /** The give puts `side` in the lead, with an army of `size`. */
  | { kind: 'concedes'; size: number }
  /** The mover did not take this card, which would have gained its suit. */
  | { kind: 'passes' }
  /** The card was the mover's Paratrooper, and changes no lead. */
  | { kind: 'spends' }
  | {
      kind: 'harmless';
      why: 'no-general' | 'no-soldier' | 'theirs' | 'behind';
      size: number;
      against: number;
    }
);

export type Claim =
  | CardClaim
  /** Before the turn: how the next player would reach enough suits with Boot Camp and the New Recruits. */
  | { kind: 'threat'; side: Side; ways: Way[]; recruits: Card[] }
  /** These cards of the threat are in Boot Camp after the turn, and nothing there is enough for `side` any more. */
  | { kind: 'defuses'; side: Side; cards: Card[] }
  /** Before the turn, `side` leads enough suits to win under Last Stand. */
  | { kind: 'last-stand'; side: Side; suits: Suit[] }
  /** The turn ends the game in favour of `side`. */
  | { kind: 'wins'; side: Side; suits: Suit[] }
  /** `side` had another turn that won at once. */
  | { kind: 'overlooks'; side: Side }
  /** The turn forces a Last Stand. */
  | { kind: 'commands'; suits: Suit[] }
  /** A Paratrooper turn keeps the New Recruits out. With `cards` among them, `side` would gain a suit. */
  | { kind: 'waits'; side: Side; recruits: Card[]; cards: Card[] }
  /** After the turn: how the mover would reach enough suits. */
  | { kind: 'threatens'; ways: Way[]; isDouble: boolean }
  /** Given to the mover, each of these Boot Camp cards hands over a suit, whatever is discarded. */
  | { kind: 'poison'; cards: Card[]; isDecisive: boolean }
  /** The next player can win at once, with cards that lie open. */
  | { kind: 'exposed'; side: Side; way: Way }
  /** Of all the choices of take and give, `safe` neither lose nor leave the next player such a win. */
  | { kind: 'escapes'; safe: number; total: number }
  /** The mover wins on their next turn, whatever is played or drawn. */
  | { kind: 'forced' }
  /** The next player wins at once if their Paratrooper is one of these. */
  | { kind: 'ambush'; side: Side; cards: Card[] }
  /** Cards still to come, any one of which would give `side` enough suits. */
  | { kind: 'needs'; side: Side; cards: Card[] }
  /** Cards still to come, any one of which would gain the mover a suit: one that a rival leads, if `isComeback`. */
  | { kind: 'outs'; cards: Card[]; isComeback: boolean }
  /** Cards still to come in the suit of the take, any one of which would gain the mover that suit. */
  | { kind: 'overtakes'; cards: Card[] }
  /** Generals of one suit that lie open or are still to come. */
  | { kind: 'generals'; where: 'boot-camp' | 'paratrooper' | 'unseen'; suit: Suit; cards: Card[] }
  /** A card that was left in Boot Camp would gain `side` a suit. */
  | { kind: 'leaves'; side: Side; way: Way; isDecisive: boolean }
  /** So would a card that was just drawn. It is `first` who gets the first pick of it. */
  | { kind: 'brings'; side: Side; way: Way; isDecisive: boolean; first: Side }
  /** Any of these cards would have gained `side` a suit, and the draw brought none that does. */
  | { kind: 'misses'; side: Side; cards: Card[] }
  /** As a Paratrooper each of these would have gained `side` a suit, or won at once, and none was played. */
  | { kind: 'cleared'; side: Side; cards: Card[]; isDecisive: boolean };

export type ClaimOf<Kind extends Claim['kind']> = Extract<Claim, { kind: Kind }>;

export const claimOf = <Kind extends Claim['kind']>(claims: readonly Claim[], kind: Kind) =>
  claims.find((claim): claim is ClaimOf<Kind> => claim.kind === kind);

export const cardsOf = ({ placed }: Way): Card[] => placed.map(({ card }) => card);

export const wordsOf = (points: readonly { words: string }[]): string =>
  points.map(({ words }) => words).join(' ');
