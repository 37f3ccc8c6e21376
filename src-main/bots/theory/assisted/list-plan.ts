import type { Task } from '@shared/games/theory/contract';
import { at } from '@shared/lists';
import { checkWords } from '../../../games/theory/check-list';
import { lexicon } from '../../../words/lexicon';
import { hasOnlyFacts, leadsOf } from '../../../words/lore';
import { hear } from '../hearing';
import { personalityOf } from '../personalities';

/** Two cards that follow each other in a list. */
export interface Leg {
  from: string;
  to: string;
}

/** Bots say only the words that the written data covers, so of any other they know little or nothing. */
export function isStranger(text: string): boolean {
  const { word, name } = hear(text);
  const isCovered = word !== undefined && word < lexicon().sayable;
  // No model knows Uncle Derek.
  return !isCovered && name !== 'homely' && leadsOf(text).length === 0;
}

/** Those of the texts that a model could tell the bots about. */
export const findStrangers = ({ texts }: { texts: string[] }): string[] => texts.filter(isStranger);

/**
 * The legs that a model may try to better. Without a free hand, a bot that jokes or takes the scenic way offers none:
 * a plain link only deadens such a list.
 */
export function findLegs({
  words,
  task,
  bot,
  turn,
  hasFreeHand,
}: {
  words: string[];
  task: Task;
  bot: string;
  turn: number;
  hasFreeHand: boolean;
}): Leg[] {
  const cards = checkWords(words, task).entries.flatMap(({ role, text }) => (role ? text : []));
  if (!hasFreeHand && (personalityOf(bot, turn).humour || cards.some(hasOnlyFacts))) return [];
  return cards.slice(1).map((to, leg) => ({ from: at(cards, leg), to }));
}
