import type { Card } from '../games/generals/cards';
import { the } from './generals-voice';

export const COACH = {
  keep: (card: Card) => `Keep ${the(card)}.`,
  draft: {
    general: 'Generals are scarce, and a hidden one can complete an army when nobody expects it.',
    soldier: 'With no general on offer, this soldier is the likeliest to swing a suit late in the game.',
    forced: 'Under Fair Start the starter keeps their lowest card.',
  },
  bleak: 'This is nearly lost.',
};
