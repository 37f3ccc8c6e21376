import type { Task } from '@shared/games/theory/contract';
import { sum } from '@shared/lists';
import { checkWords } from '../../games/theory/check-list';
import { isWrittenJoke } from './hearing';
import { readEntries, type ReadStep } from './reading';

/** In steps that take a moment. Rounded from a fit to blind model readers' votes. */
const WORTH = { joke: 4, stepOfAJoke: 0.6, lostStep: -3 };

function joyOf({ followed, kind, turn, chestnut }: ReadStep): number {
  if (!followed) return WORTH.lostStep;
  return turn + (chestnut ? WORTH.stepOfAJoke : 0) + (kind === 'obvious' || kind === 'synonym' ? 0 : 1);
}

/** What there is to enjoy in a bot's list, for a table that has not heard its routines before. */
export function livelinessOf(words: readonly string[], task: Task): number {
  const { steps, own } = readEntries(checkWords(words, task).entries);
  return sum(steps.map(joyOf)) + WORTH.joke * own.filter(isWrittenJoke).length;
}
