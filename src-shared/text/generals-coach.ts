import { suitOf, type Card, type Suit } from '../games/generals/cards';
import { cardList, cardName, listOf, rankName, SUIT_NAMES } from './generals-cards';

const the = (card: Card): string => `the ${cardName(card)}`;
const suit = (card: Card): string => SUIT_NAMES[suitOf(card)];
const sentence = (words: string): string => `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;

const take = {
  leads: (card: Card) => `the ${rankName(card)} puts you ahead in ${suit(card)}`,
  blocks: (card: Card) => `taking the ${rankName(card)} stops them from leading ${suit(card)} with it`,
  denies: (card: Card) => `taking ${the(card)} puts it out of their reach`,
  promotes: (card: Card) => `the ${rankName(card)} gives your ${suit(card)} a senior general`,
  completes: (card: Card) => `the ${rankName(card)} turns your ${suit(card)} into an army`,
  commands: (card: Card) => `the ${rankName(card)} leaves your ${suit(card)} one soldier short of an army`,
  widens: (card: Card) => `the ${rankName(card)} strengthens your lead in ${suit(card)}`,
  closes: (card: Card) => `the ${rankName(card)} narrows the gap in ${suit(card)}`,
  musters: (card: Card) => `the ${rankName(card)} builds up your ${suit(card)} for when a general comes`,
};
export type TakeEffect = keyof typeof take;

const give = {
  topples: (card: Card) => `${the(card)} pushes out a better card of theirs, which hands you that suit`,
  concedes: (card: Card) => `letting them lead with ${the(card)} is a price worth paying`,
  overtakes: (card: Card) => `${the(card)} changes who leads that suit, which is the lesser evil`,
  weakens: (card: Card) => `${the(card)} pushes out a better card of theirs`,
  wastes: (card: Card) => `${the(card)} goes straight to the discard pile`,
  alreadyTheirs: (card: Card) => `${the(card)} only adds to a suit that they already lead`,
  stillBehind: (card: Card) => `${the(card)} still leaves them behind in that suit`,
  noSoldiers: (card: Card) => `${the(card)} has no soldiers to command on their side`,
  noGeneral: (card: Card) => `${the(card)} does nothing for them without a general`,
};
export type GiveEffect = keyof typeof give;

const MOODS = {
  calm: (why: string) => why,
  waits: (why: string) => `${why}, and Boot Camp stays as it is for the next player`,
  danger: (why: string) => `most other turns let the next player win at once; here ${why}`,
  lastStand: (why: string) => `you must break their lead now: ${why}`,
  threatens: (why: string) => `it forces a last stand: ${why}`,
};

const RIVALS = { only: 'them', next: 'the next player', previous: 'the player before you' };

export const COACH = {
  keep: (card: Card) => `Keep ${the(card)}.`,
  draft: {
    general: 'Generals are scarce, and a hidden one can complete an army when nobody expects it.',
    soldier: 'With no general on offer, this soldier is the likeliest to swing a suit late in the game.',
    forced: 'Under Fair Start the starter keeps their lowest card.',
  },

  takeStep: (card: Card, paratrooper: boolean) =>
    paratrooper ? `land your Paratrooper, ${the(card)}, on your own side` : `take ${the(card)}`,
  giveStep: (card: Card, paratrooper: boolean, rival: keyof typeof RIVALS) =>
    `give ${RIVALS[rival]} ${paratrooper ? `your Paratrooper, ${the(card)}` : the(card)}`,
  summary: (steps: readonly string[], discards: readonly Card[]) =>
    sentence(`${listOf(steps)}${discards.length > 0 ? `, then discard ${cardList(discards)}` : ''}`),

  take,
  give,
  because: (clauses: readonly string[], mood: keyof typeof MOODS) =>
    sentence(MOODS[mood](clauses.join(', and '))),
  wins: (suits: readonly Suit[]) =>
    `It wins the game: you lead in ${listOf(suits.map((each) => SUIT_NAMES[each]))}.`,
  lost: 'This turn ends the game, and no other could have saved it.',
  cornered: 'Every turn leaves the next player a win, so all that is left is to hope that they miss it.',
};
