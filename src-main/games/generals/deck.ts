import { without, type Card } from '@shared/games/generals/cards';
import type { Chance } from '../game';
import type { GeneralsState } from './state';

export interface Deal {
  state: GeneralsState;
  drawn: Card[];
  reshuffled: boolean;
}

/** Turns cards face up until the row holds `size`. A draw that finds the deck empty reshuffles the discards. */
export function fillRow(
  state: GeneralsState,
  row: 'bootCamp' | 'recruits',
  size: number,
  chance: Chance,
): Deal {
  let { deck } = state;
  let { discard } = state.position;
  let reshuffled = false;
  const drawn: Card[] = [];
  while (state.position[row].length + drawn.length < size) {
    if (deck.length === 0) {
      [deck, discard] = [discard, []];
      reshuffled = true;
    }
    drawn.push(chance.pick(deck));
    deck = without(deck, drawn);
  }
  const position = { ...state.position, discard, [row]: [...state.position[row], ...drawn] };
  const seen = [...state.seen, ...without(drawn, state.seen)];
  return { state: { ...state, deck, position, seen }, drawn, reshuffled };
}
