import { writeChain } from '@main/bots/theory/chain';
import { membersOf } from '@main/bots/theory/company';
import { repertoireOf } from '@main/bots/theory/repertoire';
import type { Task } from '@shared/games/theory/contract';
import type { Random } from '@shared/random';

/** The lists that these bots write when they share a round, and so its jokes. */
export function listsAtTable(botIds: readonly string[], task: Task, random: Random): string[][] {
  const members = membersOf(botIds);
  const cards = {
    conspiracy: { title: '', keywords: task.keywords },
    accomplices: task.accomplices.map((text) => ({ text })),
    culprits: task.culprits,
  };
  return members.map(({ seat, personality }) =>
    writeChain(personality.id, task, random, { repertoire: repertoireOf(seat, members, cards, []) }),
  );
}
