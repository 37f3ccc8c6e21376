import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { Argument, Command } from 'commander';
import type { BenchOptions, Suite } from './suite';

const folder = new URL('./suites/', import.meta.url);
const known = readdirSync(folder).map((file) => file.replace(/\.ts$/, ''));

const program = new Command('npm run bench --')
  .addArgument(new Argument('[suites...]', 'what to measure; everything by default').choices(known))
  .option('--lists <file>', 'witty, dull and hollow lists for a model to vote on')
  .option('--norms <folder>', 'the folder with eat.tsv and headlines.txt')
  .option('--models <names...>', 'Ollama models to measure', [])
  .option('--subjects <subjects...>', 'what the deck writer writes about')
  .option('--full', 'run at the size that the docs quote, with the slow measurements', false)
  .option('--games <count>', 'games per pairing', Number)
  .option('--seed <number>', 'seed', Number, 1)
  .parse();

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
for (const name of program.args.length > 0 ? program.args : known) {
  console.log(`\n## ${name}`);
  const suite = (await import(new URL(`${name}.ts`, folder).href)) as { default: Suite };
  await suite.default(program.opts<BenchOptions>());
}
