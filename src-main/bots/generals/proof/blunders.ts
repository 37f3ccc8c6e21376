import type { Card } from '@shared/games/generals/cards';
import type { Turn } from '@shared/games/generals/contract';
import { isProvable, WIN_IN_TWO_DECK, type Goal, type Setting } from '@shared/games/generals/puzzles';
import { TURN_LIMIT } from '@shared/games/generals/sides';
import { forcesWin, isClearCut, prove } from './prove';
import { knownIn, moveFor } from './setting';

/** A turn of a real game, with what its player knew. */
export interface Decision extends Setting {
  /** Their draft cards, of which none can be the opponent's Paratrooper. */
  offer: Card[];
  played: Turn;
}

/** A proof looks three turns ahead, and knows nothing of the draw that ends an endless game. */
const LAST_TURN = TURN_LIMIT - 3;

function goalMissed(decision: Decision): Goal | null {
  const { position, seen, offer, played } = decision;
  if (!isProvable(position.rules) || position.turnsPlayed > LAST_TURN) return null;
  const known = knownIn(decision);
  const [proof, move] = [prove(known), moveFor(known, played)];
  if (!proof || move === undefined || proof.solutions.includes(move)) return null;
  // A slower win is no blunder, nor is one that is sure only to someone who remembers the draft.
  const remembered = knownIn({ ...decision, seen: [...seen, ...offer] });
  if (proof.goal !== 'survive' && position.deckSize >= WIN_IN_TWO_DECK && forcesWin(remembered, move))
    return null;
  return isClearCut(known, proof) ? proof.goal : null;
}

/** For each decision, the proven win or only defence that it missed, if any. */
export const findBlunders = (decisions: Decision[]): (Goal | null)[] => decisions.map(goalMissed);
