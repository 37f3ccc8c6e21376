import { writeFileSync } from 'node:fs';
import type { Task } from '@shared/games/theory/contract';
import type { Random } from '@shared/random';

export interface Pair {
  bot: string;
  task: Task;
  /** The list on trial. */
  words: string[];
  rival: string[];
}

/** A sheet of unmarked pairs for a blind reader, and the key that says on which side the list on trial stands. */
export function writePairs(pairs: Pair[], random: Random, sheetFile: string, keyFile: string): void {
  const drawn = pairs.map(({ bot, task, words, rival }, index) => {
    const side = random.pick(['A', 'B'] as const);
    const [first, second] = (side === 'A' ? [words, rival] : [rival, words]).map((list) => list.join(' > '));
    return {
      bot,
      side,
      text: `${index + 1}. Through ${task.accomplices.join(' and ')}\nA: ${first}\nB: ${second}\n`,
    };
  });
  writeFileSync(sheetFile, drawn.map(({ text }) => text).join('\n'));
  writeFileSync(keyFile, JSON.stringify(drawn.map(({ bot, side }) => ({ bot, side }))));
}
