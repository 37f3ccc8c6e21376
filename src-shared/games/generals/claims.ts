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
  | { kind: 'concedes' }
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
  /** Before the turn, `side` leads enough suits to win under Last Stand. */
  | { kind: 'last-stand'; side: Side; suits: Suit[] }
  /** The turn ends the game in favour of `side`. */
  | { kind: 'wins'; side: Side; suits: Suit[] }
  /** The turn forces a Last Stand. */
  | { kind: 'commands'; suits: Suit[] }
  /** A Paratrooper turn keeps out these New Recruits, with which `side` would gain a suit. */
  | { kind: 'waits'; side: Side; cards: Card[] }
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
  /** Cards still to come, any one of which would gain the mover a suit. */
  | { kind: 'outs'; cards: Card[] }
  /** Generals of one suit that lie open or are still to come. */
  | { kind: 'generals'; where: 'boot-camp' | 'paratrooper' | 'unseen'; suit: Suit; cards: Card[] }
  /** A card that was just drawn would gain `side` its suit. */
  | { kind: 'arrives'; side: Side; way: Way; isDecisive: boolean };

export type ClaimOf<Kind extends Claim['kind']> = Extract<Claim, { kind: Kind }>;

export const claimOf = <Kind extends Claim['kind']>(claims: readonly Claim[], kind: Kind) =>
  claims.find((claim): claim is ClaimOf<Kind> => claim.kind === kind);

export const cardsOf = ({ placed }: Way): Card[] => placed.map(({ card }) => card);
