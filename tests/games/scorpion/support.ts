import { expect } from 'vitest';
import { liveChance } from '@main/games/chance';
import { scorpion, type State } from '@main/games/scorpion';
import { isFinished, moverOf } from '@main/games/scorpion/state';
import type { Stock } from '@shared/cards';
import type { ScorpionAction } from '@shared/games/scorpion/contract';
import { range } from '@shared/lists';
import { createRandom, type Random } from '@shared/random';

const chance = liveChance(createRandom(0));

/** The given cards on top, then "Word n" and "Answer na" to "Answer nf". */
export function stockOf(count: number, words: string[] = [], trivia: string[][] = []): Stock {
  return {
    headline: range(count).map((index) => ({ text: words[index] ?? `Word ${index}` })),
    trivia: range(count).map((index) => ({
      answers: trivia[index] ?? [...'abcdef'].map((letter) => `Answer ${index}${letter}`),
    })),
    conspiracy: [],
    accomplice: [],
    culprit: [],
  };
}

export function trySetup(seatCount: number, changed: object, stock: (count: number) => Stock = stockOf) {
  const options = scorpion.schemas.options.parse(changed);
  const count = scorpion.cardsNeeded(seatCount, options).headline ?? 0;
  return scorpion.setup({ seatCount, options, stock: stock(count) }, chance);
}

/** A game played step by step, through the schema as a player's actions are. */
export class Newsroom {
  state: State;

  constructor(seatCount = 2, options: object = {}, stock?: (count: number) => Stock) {
    const result = trySetup(seatCount, options, stock);
    if (!result.ok) throw new Error(result.error.message);
    this.state = result.value;
  }

  get view() {
    return scorpion.view(this.state, moverOf(this.state));
  }

  get texts() {
    return this.view.headlines.map(({ text }) => text);
  }

  get log() {
    return scorpion.log(this.state, null, ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo']);
  }

  headline(text: string) {
    const found = this.view.headlines.find((headline) => headline.text === text);
    if (!found) throw new Error(`No "${text}" among ${this.texts.join(' / ')}`);
    return found;
  }

  attempt(action: ScorpionAction, seat = moverOf(this.state)) {
    const before = JSON.stringify(this.state);
    const result = scorpion.apply(this.state, seat, scorpion.schemas.action.parse(action), chance);
    expect(JSON.stringify(this.state)).toBe(before);
    return result;
  }

  act(action: ScorpionAction, seat?: number) {
    const result = this.attempt(action, seat);
    if (!result.ok) throw new Error(result.error.message);
    this.state = result.value;
    return this;
  }

  /** The code with which an action is refused. */
  refusal(action: ScorpionAction, seat?: number) {
    const result = this.attempt(action, seat);
    return result.ok ? null : result.error.code;
  }

  /** The action that lays the card in hand which bears this text. */
  placing(text: string, row: number, column: number) {
    const card = this.view.hand.find(({ faces }) => faces.includes(text));
    if (!card) throw new Error(`No "${text}" in hand`);
    return {
      type: 'place',
      card: card.id,
      answer: card.faces.indexOf(text),
      place: { row, column },
    } as const;
  }

  lay(text: string, row: number, column: number) {
    return this.act(this.placing(text, row, column));
  }

  layAnywhere(random: Random) {
    const card = random.pick(this.view.hand.filter(({ places }) => places.length > 0));
    const { row, column } = random.pick(card.places);
    return this.lay(random.pick(card.faces), row, column);
  }

  finish(random = createRandom(1)) {
    while (!isFinished(this.state)) this.layAnywhere(random);
    return this;
  }
}

const SAMPLE_WORDS = ['Scam', 'Devoted', 'Drugs', 'Judge', 'Tourist'];
const SAMPLE_TRIVIA = [
  ['Haiti', 'Gopher', 'The Montreal Canadiens', 'A pen'],
  ['Prancer', 'Abraham Lincoln', 'A goalie'],
  ['Russia', 'A quantum', 'Dennis Rodman'],
  ['A net'],
];

/** The rulebook's sample of play, after this many of its first three turns. */
export function sample(turns: number, options: object = {}) {
  const room = new Newsroom(2, options, (count) => stockOf(count, SAMPLE_WORDS, SAMPLE_TRIVIA));
  if (turns >= 1) room.lay('Gopher', 0, 0).lay('Scam', 0, 1);
  if (turns >= 2) room.lay('Devoted', 0, -1).lay('Abraham Lincoln', 1, -1);
  if (turns >= 3) room.lay('Drugs', 1, 0).lay('A quantum', 1, 1);
  return room;
}
