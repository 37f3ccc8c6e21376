// Turns played out on a table with no game behind it: a hint's line, a puzzle, a lesson.
import { DECK, without, type Card } from './cards';
import { optionsSchema, type GeneralsView, type Position, type Turn } from './contract';
import { frontsOf } from './fronts';
import { applyTurn, commandingSides, legalTurns } from './turns';

export interface LineStep {
  turn: Turn;
  /** The mover's Paratrooper, if the turn plays it. */
  paratrooper: Card | null;
  /** The New Recruits that are drawn after it. Their places stay empty where none are given. */
  drawn: Card[];
  /** The cards of this step that nobody could know, and that the line only supposes. */
  supposed: Card[];
  /** What happens, in a sentence or two. */
  note?: string;
}

export const cardsInSight = ({ armies, bootCamp, recruits, discard }: Position): Card[] => [
  ...armies.flat(),
  ...bootCamp,
  ...recruits,
  ...discard,
];

/** The deck and the other seats' Paratroopers, which the holder of `paratrooper` cannot tell apart. */
export const cardsOutOfSight = (position: Position, paratrooper: Card | null): Card[] =>
  without(DECK, cardsInSight(position)).filter((card) => card !== paratrooper);

/** Turns a card up as a New Recruit. An empty deck is first made again from the discards. */
export function withRecruit(position: Position, card: Card): Position {
  const { deckSize, discard, recruits } = position;
  const piles = deckSize > 0 ? { deckSize: deckSize - 1 } : { deckSize: discard.length - 1, discard: [] };
  return { ...position, ...piles, recruits: [...recruits, card] };
}

/** A position as its mover sees it, ready to be played. */
export function viewOfPosition(position: Position, paratrooper: Card | null): GeneralsView {
  const { rules, mover } = position;
  const fronts = frontsOf(position.armies);
  return {
    seat: mover,
    phase: 'play',
    options: optionsSchema.parse({ airdrop: rules.airdrop, lastStand: rules.lastStand, hints: false }),
    position,
    fronts,
    seen: cardsInSight(position),
    offer: [],
    paratrooper,
    starter: mover,
    flip: null,
    last: null,
    earlier: [],
    threats: commandingSides(rules, fronts),
    winner: null,
    ask: { kind: 'turn', turns: legalTurns(position, paratrooper) },
  };
}

/** The same viewer's table one step on. Nobody is asked anything in it. */
export function viewAfter(view: GeneralsView, { turn, paratrooper, drawn }: LineStep): GeneralsView {
  const seat = view.position.mover;
  const { placed, fronts, winner, ...effect } = applyTurn(view.position, paratrooper, turn);
  const position = drawn.reduce(withRecruit, effect.position);
  const reshuffled = drawn.length > effect.position.deckSize;
  return {
    ...view,
    phase: winner === null ? 'play' : 'over',
    position,
    fronts,
    seen: [...view.seen, ...without(cardsInSight(position), view.seen)],
    paratrooper: view.seat !== null && position.paratroopers[view.seat] ? view.paratrooper : null,
    last: { seat, placed, discards: turn.discards, drawn, reshuffled },
    threats: winner === null ? commandingSides(position.rules, fronts) : [],
    winner,
    ask: null,
  };
}
