import { isGeneral, isRed, suitOf, type Card, type Suit } from '../games/generals/cards';
import type { Force } from '../games/generals/contract';
import { percentOf } from '../games/generals/swings';
import { cardName, listOf, SUIT_NAMES } from './generals-cards';

/** A side as the screen names it. */
export interface SideLabel {
  names: string[];
  /** The only people at this screen are on this side. */
  you: boolean;
}

const percent = (chance: number): string => `${percentOf(chance)}%`;
const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;
const subject = ({ names, you }: SideLabel): string => (you ? 'You' : listOf(names));
const object = ({ names, you }: SideLabel): string => (you ? 'you' : listOf(names));
const does = (side: SideLabel, verb: string): string =>
  `${subject(side)} ${verb}${side.you || side.names.length > 1 ? '' : 's'}`;
const suitList = (suits: readonly Suit[]): string => listOf(suits.map((suit) => SUIT_NAMES[suit]));

export const BOARD = {
  armiesOf: (side: SideLabel) => (side.you ? 'Your armies' : `Armies of ${listOf(side.names)}`),
  shortName: (side: SideLabel) => (side.you ? 'You' : side.names.join(' & ')),
  force: (suit: Suit, { size, isArmy, general }: Force) =>
    `${SUIT_NAMES[suit]}: ${isArmy ? `an army of ${size}` : general ? 'a general with no soldiers' : size ? `${size} with no general` : 'empty'}`,
  fronts: 'Fronts',
  open: 'Open',
  needsGeneral: 'Needs a general',
  margin: (margin: number) => (margin > 0 ? `+${margin}` : 'by rank'),
  openFront: (suit: Suit) => `Nobody has an army in ${SUIT_NAMES[suit]}`,
  ledFront: (side: SideLabel, suit: Suit, margin: number) =>
    `${does(side, 'lead')} in ${SUIT_NAMES[suit]} ${margin > 0 ? `by ${margin}` : 'on the rank of the general'}`,
  tally: (led: number, needed: number) => `${led} of ${needed} fronts`,
  colour: (side: number) => (side === 0 ? 'Black' : 'Red'),
  turn: (turn: number) => `Turn ${turn}`,
  holdsParatrooper: (name: string) => `${name} holds a Paratrooper`,
  bootCamp: 'Boot Camp',
  recruits: 'New Recruits',
  deck: 'Deck',
  deckSize: (size: number) => `Deck: ${count(size, 'card')}`,
  discards: 'Discards',
  viewDiscards: (size: number) => `Discards: ${count(size, 'card')}`,
  noDiscards: 'Nothing is in the discard pile.',
  discardsNote: 'These become the new deck when the old one runs out.',
  paratrooper: 'Paratrooper',
  ownParatrooper: (card: Card) => `Your Paratrooper, the ${cardName(card)}`,
  peek: 'Peek',
  peekLabel: 'Peek at your Paratrooper',
  hide: 'Hide',
  played: 'Played',
  paratrooperPlayed: 'Paratrooper played',
  /** A button's name, with the tag that is pinned to its card. */
  noted: (name: string, tag?: string | null) => (tag ? `${name}: ${tag}` : name),
  emptySlot: 'Empty place',
  putBack: 'Put back',
  putBackCard: (card: Card) => `Put back the ${cardName(card)}`,
  takeCard: (card: Card) => `Take the ${cardName(card)}`,
  giveCard: (card: Card) => `Give the ${cardName(card)}`,
  discardCard: (card: Card) => `Discard the ${cardName(card)}`,
  tags: { take: 'Take', land: 'Land', give: 'Give', discard: 'Discard', keep: 'Keep', flip: 'First' },
};

export const DRAFT = {
  title: 'Choose your Paratrooper',
  about: 'Keep one card in secret. Once in the game, you can drop it into any army.',
  fairStart: 'You start, so Fair Start has you keep your lowest card.',
  youStart: 'You start.',
  starts: (name: string) => `${name} starts.`,
  keep: (card: Card) => `Keep the ${cardName(card)}`,
  role: (card: Card, value: number) => (isGeneral(card) ? 'General' : count(value, 'soldier')),
  waiting: (names: readonly string[]) => `Waiting for ${listOf(names)} to choose a Paratrooper`,
};

export const ORDERS = {
  take: (name: string | null) => (name ? `${name}, take a card` : 'Your turn: take a card'),
  opening: 'Pick one from Boot Camp for yourself, then one to give away.',
  give: (rivals: readonly SideLabel[]) =>
    `Now give a card to ${rivals.length === 1 && rivals[0] ? listOf(rivals[0].names) : 'a rival'}`,
  sendCard: (card: Card) => `Who gets the ${cardName(card)}?`,
  sendParatrooper: 'Where does your Paratrooper land?',
  ownSide: 'My side',
  discard: (side: SideLabel, card: Card) =>
    `Too many ${isGeneral(card) ? 'generals' : 'soldiers'} for ${object(side)}: discard one`,
  confirm: 'This turn loses the game',
  playAnyway: 'Play it anyway',
  sending: 'Sending your orders…',
  unsent: 'Your orders have not reached the table',
  waiting: (name: string) => `${name} is to move`,
  takeBack: 'Take back',
  hint: 'Hint',
  hintNote: 'A hint marks the game as practice',
  thinking: 'The coach is thinking…',
  playHint: 'Play it',
  showLine: 'Show me',
  chance: (chance: number) => `${percent(chance)} to win`,
  flip: (card: Card, name: string) =>
    `The first card, the ${cardName(card)}, is ${isRed(suitOf(card)) ? 'red' : 'black'}, so ${name} starts.`,
  lastStand: (side: SideLabel) => `Last Stand! ${does(side, 'win')} unless this reply breaks a lead.`,
  noEscape: 'Every turn loses from here.',
  paratrooperAlone: 'The Paratrooper is a whole turn. Put your card back to play it.',
  notNow: 'Finish this step first, or take it back.',
  notYourTurn: 'Wait for your turn.',
  recruitsWait: 'New Recruits cannot be played until they move up to Boot Camp.',
};

export const PREVIEW = {
  win: 'Wins the game!',
  loss: 'Loses the game at once.',
  gains: (side: SideLabel, suit: Suit) => `${does(side, 'take')} the lead in ${SUIT_NAMES[suit]}.`,
  opens: (side: SideLabel, suit: Suit) => `${does(side, 'lose')} the lead in ${SUIT_NAMES[suit]}.`,
  margin: (suit: Suit, from: number, to: number) =>
    `The lead in ${SUIT_NAMES[suit]} goes from ${from} to ${to}.`,
  noChange: 'No lead changes.',
  assuming: (cards: string) => `Say you then discard ${cards}.`,
};

export const RESULT = {
  victory: 'Victory',
  defeat: 'Defeat',
  draw: 'A draw',
  winner: (side: SideLabel) => does(side, 'win'),
  how: (side: SideLabel, suits: readonly Suit[], turns: number) =>
    `${does(side, 'hold')} ${suitList(suits)} after ${count(turns, 'turn')}.`,
  stalemate: (turns: number) => `Nobody broke through in ${turns} turns.`,
  review: 'Review the game',
};
