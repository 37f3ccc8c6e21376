import type { Task } from '@shared/games/theory/contract';
import type { Fact } from '@shared/knowledge';
import { at } from '@shared/lists';
import { checkWords } from '../../../games/theory/check-list';
import { lexicon } from '../../../words/lexicon';
import { leadsOf } from '../../../words/lore';
import { hear } from '../hearing';
import { personalityOf } from '../personalities';
import { usableEntries } from './list-entries';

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

export const factsFrom = ({ told }: { told: Fact[] }): Fact[] =>
  told
    .map(({ text, links }) => ({ text, links: usableEntries(links, [text]) }))
    .filter(({ links }) => links.length > 0);

/**
 * The legs that a model may try to better. Without a free hand, a bot that jokes offers none: a plain link among
 * jokes, or in place of the long way to one, only deadens its list.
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
  if (personalityOf(bot, turn).humour && !hasFreeHand) return [];
  const cards = checkWords(words, task).entries.flatMap(({ role, text }) => (role ? text : []));
  return cards.slice(1).map((to, leg) => ({ from: at(cards, leg), to }));
}
