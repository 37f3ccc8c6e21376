import { builtInDeck } from '@main/decks/built-in';
import type { Task } from '@shared/games/theory/contract';
import type { Random } from '@shared/random';

/** One round's cards from the built-in decks, without stars. */
export function dealTask(random: Random): Task {
  const two = <Card>(deck: Card[]) => random.shuffled(deck).slice(0, 2);
  return {
    keywords: random.pick(builtInDeck('conspiracy')).keywords,
    accomplices: two(builtInDeck('accomplice')).map((card) => random.pick(card.faces).text),
    culprits: two(builtInDeck('culprit')).map((card) => card.text),
  };
}
