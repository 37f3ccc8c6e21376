// Prints every personality's chain for a few deals: npx tsx scripts/lexicon/sample.ts [seed] [deals]
import { writeChain } from '@main/bots/theory/chain';
import { checkWords } from '@main/games/theory/check-list';
import { PERSONALITY_IDS } from '@shared/games/theory/bots';
import { createRandom } from '@shared/random';
import { dealTask } from './deal';

const [seed = 1, deals = 2] = process.argv.slice(2).map(Number);
const random = createRandom(seed);

for (let deal = 0; deal < deals; deal++) {
  const task = dealTask(random);
  console.log(
    `\n${task.keywords.join(' or ')}; ${task.accomplices.join(' and ')}; ${task.culprits.join(' or ')}\n`,
  );
  for (const id of PERSONALITY_IDS) {
    const { entries } = checkWords(writeChain(id, task, random), task);
    console.log(`- \`${id}\`: ${entries.map(({ text, role }) => (role ? `**${text}**` : text)).join(' – ')}`);
  }
}
