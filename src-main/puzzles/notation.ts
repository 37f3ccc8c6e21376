// A shipped puzzle as one line of text. Its deck was never reshuffled, so the open table tells all that was seen.
import { DECK, type Card } from '@shared/games/generals/cards';
import type { Position } from '@shared/games/generals/contract';
import { cardsInSight } from '@shared/games/generals/line';
import type { Goal, Puzzle, Setting } from '@shared/games/generals/puzzles';
import { BOOT_CAMP_SIZE, RECRUIT_COUNT, rulesFor } from '@shared/games/generals/sides';
import type { Tactic } from '@shared/games/generals/tactics';
import { at } from '@shared/lists';
import { seedFrom } from '@shared/random';

export interface ShippedPuzzle extends Puzzle {
  rating: number;
  themes: Tactic[];
}

/** One letter a card, in the order of `DECK`. */
const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const HELD = '?';
const RULES = rulesFor(2);

const lettersOf = (cards: readonly Card[]): string =>
  cards.map((card) => LETTERS[DECK.indexOf(card)]).join('');
const cardsOf = (letters = ''): Card[] => [...letters].map((letter) => at(DECK, LETTERS.indexOf(letter)));

/** The solver's cards, the opponent's, Boot Camp, New Recruits, the discards and the solver's Paratrooper. */
export const tableText = (piles: readonly (readonly Card[])[], theyHoldOne: boolean): string =>
  [...piles.map(lettersOf), theyHoldOne ? HELD : ''].join('/');

export function settingFrom(table: string): Setting {
  const [mine, theirs, bootCamp, recruits, discard, own, held] = table.split('/');
  const paratrooper = cardsOf(own)[0] ?? null;
  const paratroopers = [paratrooper !== null, held === HELD];
  const inHand = paratroopers.filter(Boolean).length;
  const inSight = [mine, theirs, bootCamp, recruits, discard].join('').length;
  const dropped = RULES.seatCount - inHand;
  const position: Position = {
    rules: RULES,
    armies: [cardsOf(mine), cardsOf(theirs)],
    bootCamp: cardsOf(bootCamp),
    recruits: cardsOf(recruits),
    discard: cardsOf(discard),
    deckSize: DECK.length - inSight - inHand,
    paratroopers,
    mover: 0,
    turnsPlayed: dropped + (inSight - dropped - BOOT_CAMP_SIZE - RECRUIT_COUNT) / 2,
  };
  return { position, paratrooper, seen: cardsInSight(position) };
}

/** It comes from the position alone, so a puzzle keeps its id whatever else is mined, tagged or rated. */
export const idOf = (table: string): string => seedFrom(table).toString(36).padStart(7, '0');

export const lineOf = (table: string, goal: Goal, rating: number, themes: readonly Tactic[]): string =>
  [table, goal, rating, themes.join(' ')].join('\t');

export function puzzleFrom(line: string): ShippedPuzzle {
  const [table = '', goal, rating, themes] = line.split('\t');
  return {
    id: idOf(table),
    goal: goal as Goal,
    ...settingFrom(table),
    rating: Number(rating),
    themes: (themes ? themes.split(' ') : []) as Tactic[],
  };
}
