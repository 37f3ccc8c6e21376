// Writes resources/generals/puzzles.tsv. With --retag it keeps the positions, and only names their themes again.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { collectionPath } from '@main/puzzles/collection';
import { idOf, puzzleFrom } from '@main/puzzles/notation';
import { at } from '@shared/lists';
import { mine, type Find } from './miner';
import { tagged } from './tag';

const SEED = 1;
const QUOTAS = { 'win-now': 550, 'win-in-two': 900, survive: 600 };

function mined(): Find[] {
  const finds: Find[] = [];
  for (const [find, game] of mine(SEED, QUOTAS))
    if (finds.push(find) % 100 === 0) console.error(`${finds.length} puzzles from ${game} games`);
  return finds.sort((one, other) => (idOf(one.table) < idOf(other.table) ? -1 : 1));
}

const shipped = (): Find[] =>
  readFileSync(collectionPath(), 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => ({ ...puzzleFrom(line), table: at(line.split('\t'), 0) }));

const { values } = parseArgs({ options: { retag: { type: 'boolean' } } });
const lines = (values.retag ? shipped() : mined()).map(tagged);
writeFileSync(collectionPath(), `${lines.join('\n')}\n`);
console.log(`${lines.length} puzzles written`);
