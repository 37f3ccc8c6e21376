import { expect } from 'vitest';
import type { GeneralsState } from '@main/games/generals/state';
import { DECK, type Card } from '@shared/games/generals/cards';
import type { GameKit } from '../kit';

function heldCards({ phase, hands }: GeneralsState): Card[] {
  return hands.flatMap(({ offer, paratrooper }) => (phase === 'draft' ? offer : (paratrooper ?? [])));
}

export const kit: GameKit<GeneralsState> = {
  optionSets: (seatCount) => [
    {},
    { fairStart: true },
    { airdrop: true },
    { lastStand: true },
    { fairStart: true, airdrop: true, lastStand: true, starter: seatCount - 1, hints: false },
  ],

  expectConserved(state) {
    const { armies, bootCamp, recruits, discard } = state.position;
    const cards = [
      ...armies.flat(),
      ...bootCamp,
      ...recruits,
      ...discard,
      ...state.deck,
      ...heldCards(state),
    ];
    expect(cards.sort()).toEqual([...DECK].sort());
  },

  /** Renames, among themselves, the cards that the viewer has never seen. */
  scramble(state, viewer, random) {
    const known = [...state.seen, ...(viewer === null ? [] : state.hands[viewer].offer)];
    const unknown = DECK.filter((card) => !known.includes(card));
    const shuffled = random.shuffled(unknown);
    const rename = (card: Card) => shuffled[unknown.indexOf(card)] ?? card;
    return {
      ...state,
      deck: random.shuffled(state.deck.map(rename)),
      hands: state.hands.map(({ offer, paratrooper }) => ({
        offer: offer.map(rename),
        paratrooper: paratrooper && rename(paratrooper),
      })),
    };
  },
};
