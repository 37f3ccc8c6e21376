// Prints the lists of three bots at a table, for a few deals: npx tsx scripts/theory/sample.ts [seed] [deals]
import { checkWords } from '@main/games/theory/check-list';
import { PERSONALITY_IDS } from '@shared/games/theory/bots';
import { at } from '@shared/lists';
import { createRandom } from '@shared/random';
import { dealTask } from './deal';
import { listsAtTable } from './table';

const [seed = 1, deals = 2] = process.argv.slice(2).map(Number);
const random = createRandom(seed);

for (let deal = 0; deal < deals; deal++) {
  const task = dealTask(random);
  console.log(
    `\n${task.keywords.join(' or ')}; ${task.accomplices.join(' and ')}; ${task.culprits.join(' or ')}\n`,
  );
  const ids = deal % 2 === 0 ? PERSONALITY_IDS.slice(0, 3) : PERSONALITY_IDS.slice(3);
  listsAtTable(ids, task, random).forEach((words, seat) => {
    const entries = checkWords(words, task).entries.map(({ text, role }) => (role ? `**${text}**` : text));
    console.log(`- \`${at(ids, seat)}\`: ${entries.join(' – ')}`);
  });
}
