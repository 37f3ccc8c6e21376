import { isGeneral, isRed, suitOf, type Card, type Suit } from '../games/generals/cards';
import { cardList, cardName, listOf, SUIT_NAMES } from './generals-cards';

export const GENERALS_REFUSALS = {
  seatCount: 'Generals is for two, three or four players.',
  noSuchStarter: 'The starter must be one of the seats at the table.',
  notYourTurn: 'It is not your turn.',
  draftFirst: 'Choose your Paratrooper first.',
  draftOver: 'The Paratroopers have already been chosen.',
  notOffered: (card: Card) => `The ${cardName(card)} is not one of your three cards.`,
  keepLowest: 'With Fair Start, the starter keeps their lowest card.',
  notInBootCamp: (card: Card) => `The ${cardName(card)} is not in Boot Camp.`,
  sameCard: 'One card cannot be both taken and given.',
  noParatrooper: 'Your Paratrooper has already been played.',
  takeAndGive: 'Take one card from Boot Camp and give another. Nobody may pass.',
  paratrooperAlone: 'The Paratrooper is a whole turn: it cannot be played with a Boot Camp card.',
  airdropPair: 'With Airdrop, the Paratrooper is played together with one Boot Camp card.',
  chooseRival: 'Give the card to a rival.',
  nothingToGive: 'This turn gives nothing, so it has no target.',
  mustDiscard: (card: Card) =>
    `That makes too many ${isGeneral(card) ? 'generals' : 'soldiers'} in ${SUIT_NAMES[suitOf(card)]}: discard one of them.`,
  needlessDiscard: 'Discard only from an army that is over its limit, and only one card from each.',
  hintsOff: 'Hints are switched off at this table.',
  hintOnTurn: 'Ask for a hint when it is your move.',
  nothingToReview: 'That seat had no turn to play at that point of the game.',
  reviewAfterGame: 'The review opens when the game is over.',
};

const verb = (names: readonly string[], stem: string): string =>
  `${listOf(names)} ${stem}${names.length === 1 ? 's' : ''}`;
const suitList = (suits: readonly Suit[]): string => listOf(suits.map((suit) => SUIT_NAMES[suit]));

export const GENERALS_LOG = {
  kept: (name: string) => `${name} has chosen a Paratrooper.`,
  flip: (card: Card, name: string) =>
    `The first card is the ${cardName(card)}. It is ${isRed(suitOf(card)) ? 'red' : 'black'}, so ${name} starts.`,
  starts: (name: string) => `${name} starts.`,
  dealt: (bootCamp: readonly Card[], recruits: readonly Card[]) =>
    `Boot Camp holds ${cardList(bootCamp)}. The New Recruits are ${cardList(recruits)}.`,
  placedCard: (card: Card, paratrooper: boolean) =>
    paratrooper ? `their Paratrooper (the ${cardName(card)})` : `the ${cardName(card)}`,
  takes: (card: string) => `takes ${card}`,
  gives: (card: string, names: readonly string[]) => `gives ${card} to ${listOf(names)}`,
  discards: (cards: readonly Card[]) => `discards ${cardList(cards)}`,
  turn: (name: string, deeds: readonly string[]) => `${name} ${listOf(deeds)}.`,
  reshuffled: 'The discards are shuffled into a new deck.',
  lastStand: (names: readonly string[], suits: readonly Suit[]) =>
    `${verb(names, 'lead')} in ${suitList(suits)}. One reply is left to break that.`,
  wins: (names: readonly string[], suits: readonly Suit[]) =>
    `${verb(names, 'win')}, leading in ${suitList(suits)}.`,
  draw: (turns: number) => `After ${turns} turns, the game is a draw.`,
};
