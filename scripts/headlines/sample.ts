// Prints finished squares as Markdown: npx tsx scripts/headlines/sample.ts --seed 1
import { Command } from 'commander';
import { verdictOn } from '@main/bots/scorpion/verdict';
import { range } from '@shared/lists';
import { playSquare } from './play';

const { seed, squares, seats } = new Command('npx tsx scripts/headlines/sample.ts')
  .option('--seed <number>', 'seed of the first square', Number, 1)
  .option('--squares <count>', 'how many to play', Number, 1)
  .option('--seats <bots>', 'who plays', 'tabloid,parish,gossip')
  .parse()
  .opts<{ seed: number; squares: number; seats: string }>();

for (const index of range(squares)) {
  const { score, grade, verdict, articles } = verdictOn(playSquare(seats.split(','), seed + index).view);
  console.log(`**${grade}, ${score} out of 100.** ${verdict}\n`);
  for (const { text, sense, story } of articles)
    console.log(`- **${text}** (${sense.toFixed(2)})\n  ${story}`);
  console.log();
}
