import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { CARD_KINDS, type CardKind } from '@shared/cards';
import { MAX_DECK_FILE_BYTES, SEPARATORS } from '@shared/contract/deck-limits';
import type { LineNote, ReadingHints, ReadPart } from '@shared/contract/decks';
import { at } from '@shared/lists';
import { accept, messageOf, refuse, type Result } from '@shared/result';
import { deckFileText as text } from '@shared/text/decks';

const MAX_NOTES = 20;

type CheckOptions = ReadingHints & { kind: CardKind };

function columnNumbers(typed: string): number[] {
  if (!/^[1-9]\d{0,3}(?:, ?[1-9]\d{0,3}){0,99}$/.test(typed))
    throw new InvalidArgumentError('Give numbers from 1, with commas between them.');
  return typed.split(',').map(Number);
}

/** One byte past the limit is enough to refuse a file, however large it is. */
async function readStart(path: string): Promise<Result<Buffer>> {
  try {
    return accept(await buffer(createReadStream(path, { end: MAX_DECK_FILE_BYTES })));
  } catch (error) {
    return refuse('unreadable', text.unreadable(messageOf(error)));
  }
}

async function check(name: string, options: CheckOptions): Promise<Result<ReadPart>> {
  const { readDeckFile } = await import('../decks/files/read-deck');
  const bytes = await readStart(name);
  const read = bytes.ok ? await readDeckFile({ ...options, name, bytes: bytes.value }) : bytes;
  if (!read.ok) return read;
  const part = read.value.find(({ kind }) => kind === options.kind);
  if (!part) return refuse('no-cards', text.noneOfKind(options.kind));
  const [first, ...others] = part.problems;
  if (!first) return accept(part);
  const more = others.length > 0 ? text.moreProblems(others.length) : '';
  return refuse('faulty-card', text.onLine(first.line, first.message) + more);
}

function printNotes({ notes, cards }: ReadPart): void {
  const duplicates = cards.filter(({ duplicate }) => duplicate);
  const all: LineNote[] = [
    ...notes,
    ...duplicates.map(({ line, cells }) => ({ line, message: text.duplicate(at(cells, 0)) })),
  ];
  for (const { line, message } of all.slice(0, MAX_NOTES))
    console.error(`note: ${text.onLine(line, message)}`);
  if (all.length > MAX_NOTES) console.error(`note: and ${all.length - MAX_NOTES} more`);
}

export function addDeckCommand(program: Command): void {
  const deck = program.command('deck').description('work with files of your own cards');
  deck
    .command('check')
    .description(
      'print the cards of a TXT, CSV, TSV, JSON or xlsx file as they are read, or name the line at fault',
    )
    .argument('<file>', 'one card a row')
    .addOption(new Option('--kind <kind>', 'what the cards are').choices(CARD_KINDS).makeOptionMandatory())
    .addOption(
      new Option('--separator <name>', 'what separates cells (default: worked out)').choices(SEPARATORS),
    )
    .option('--header', 'the first row names the columns (default: worked out)')
    .option('--no-header', 'the first row is a card')
    .option('--columns <numbers>', 'the columns that make a card, in its order, such as 2,3,4', columnNumbers)
    .option('--each', 'every cell is a card of its own (default: worked out)')
    .option('--no-each', 'every row is one card')
    .option(
      '--list <name>',
      'a sheet or JSON list to read; repeat it for more',
      (name, names: string[] = []) => [...names, name],
    )
    .option('--encoding <name>', 'such as macintosh or windows-1251 (default: worked out)')
    .action(async (file: string, { list, ...options }: CheckOptions & { list?: string[] }) => {
      const part = await check(file, { ...options, lists: list });
      if (!part.ok) return program.error(`error: ${part.error.message}`);
      printNotes(part.value);
      console.log(JSON.stringify({ cards: part.value.cards.map(({ cells }) => cells) }));
    });
  // Left alone, a wrong call would get the whole help instead of one line.
  deck
    .helpCommand(true)
    .allowExcessArguments()
    .action(() => program.error('error: name a deck command: check (see deck --help)'));
}
