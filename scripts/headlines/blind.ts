// Has the bots' squares read blind: npx tsx scripts/headlines/blind.ts --help
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { understandHeadline } from '@main/bots/scorpion/terms';
import { CHARACTER_IDS } from '@shared/games/scorpion/bots';
import { range } from '@shared/lists';
import { createRandom, seedFrom } from '@shared/random';
import { figuresOf } from './figures';
import { cellsOf, LABELS } from './labels';
import { playSquare } from './play';

const SEATS = 3;

interface Keyed {
  square: string;
  text: string;
  cells: string[];
  sense: number;
  fun: number;
}

function deal(folder: string, { seed, squares }: { seed: number; squares: number }): void {
  const random = createRandom(seed);
  const lines = range(squares).flatMap((index) => {
    const { view } = playSquare(random.shuffled(CHARACTER_IDS).slice(0, SEATS), seedFrom(seed, index));
    return view.headlines.map((headline): Keyed => {
      const { sense, fun } = understandHeadline(headline);
      return { square: `${seed}.${index}`, text: headline.text, cells: cellsOf(headline), sense, fun };
    });
  });
  const key = random.shuffled(lines);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'lines.txt'), key.map(({ text }, index) => `${index + 1}\t${text}\n`).join(''));
  writeFileSync(join(folder, 'key.json'), JSON.stringify(key));
}

function score(folder: string, labelFile: string, { keep }: { keep: boolean }): void {
  const key = JSON.parse(readFileSync(join(folder, 'key.json'), 'utf8')) as Keyed[];
  const rows = [...readFileSync(labelFile, 'utf8').matchAll(/^(\d+)\s+([01])\s+([01])\s*$/gm)];
  const labels = new Map(
    rows.map(([, line, reads, funny]) => [Number(line), { reads: reads === '1', funny: funny === '1' }]),
  );
  const judged = key.map((line, index) => ({
    ...line,
    ...(labels.get(index + 1) ?? program.error(`Line ${index + 1} has no label.`)),
  }));
  console.log(figuresOf(judged));
  if (!keep) return;
  const kept = judged.map(({ square, reads, funny, cells }) => [
    square,
    reads ? 1 + Number(funny) : 0,
    ...cells,
  ]);
  appendFileSync(LABELS, kept.map((row) => `${row.join('\t')}\n`).join(''));
}

const program: Command = new Command('npx tsx scripts/headlines/blind.ts');
program
  .command('deal <folder>')
  .description('write lines.txt, for the reader, and key.json, which the reader must not see')
  .requiredOption('--seed <number>', 'picks the deals and the three bots at each', Number)
  .option('--squares <count>', 'how many 5×5 squares', Number, 15)
  .action(deal);
program
  .command('score <folder> <labels>')
  .description('score a file with a row for each line: its number, then 1 or 0 for reads, and for funny')
  .option('--keep', 'add the lines to those that the editor is taught on', false)
  .action(score);
program.parse();
