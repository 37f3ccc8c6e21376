import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { writeDeckFile } from '@main/decks/files/write-deck';
import { byKind } from '@main/decks/review';
import { MAX_DECK_CARDS, type ExportFormat } from '@shared/contract/deck-limits';
import { range } from '@shared/lists';
import type { Result } from '@shared/result';
import { median } from '../statistics';
import type { Suite } from '../suite';

const MB = 2 ** 20;
const SIZES = [MAX_DECK_CARDS / 4, MAX_DECK_CARDS / 2, MAX_DECK_CARDS];
const SHEET = 'xl/worksheets/sheet1.xml';

/** Loaded into the command, to report its use as it exits. On Linux, `maxRSS` would include this process's own peak. */
const PROBE = `data:text/javascript,${encodeURIComponent(`
  import { readFileSync, writeSync } from 'node:fs';
  process.on('exit', () => {
    const usage = process.resourceUsage();
    if (process.platform === 'linux')
      usage.maxRSS = parseInt(readFileSync('/proc/self/status', 'utf8').split('VmHWM:')[1]);
    writeSync(2, JSON.stringify(usage));
  });
`)}`;

function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

const trivia = (count: number): string[][] =>
  range(count).map((index) => [`Café no. ${index}`, `Paris, Texas ${index}`, `Answer ${index} of three`]);

const exported = async (count: number, format: ExportFormat): Promise<Buffer> =>
  must(
    await writeDeckFile(
      byKind((kind) => (kind === 'trivia' ? trivia(count) : [])),
      format,
    ),
  );

function measure(folder: string, label: string, contents: string | Uint8Array, runs: number): void {
  const file = join(folder, 'deck');
  writeFileSync(file, contents);
  const command = ['--import', PROBE, 'out/main/cli.js', 'deck', 'check', file, '--kind', 'trivia'];
  const results = range(runs).map(() =>
    spawnSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 64 * MB }),
  );
  const usages = results.map(
    ({ stderr }) => JSON.parse(stderr.slice(stderr.lastIndexOf('{'))) as NodeJS.ResourceUsage,
  );
  const ms = median(usages.map((usage) => usage.userCPUTime + usage.systemCPUTime)) / 1000;
  const peak = median(usages.map(({ maxRSS }) => maxRSS)) / 1024;
  const outcome = /^error: (.{0,60})/m.exec(results[0]?.stderr ?? '')?.[1] ?? 'read';
  console.log(
    `${label.padEnd(34)} ${ms.toFixed(0).padStart(5)} ms ${peak.toFixed(0).padStart(4)} MB  ${outcome}`,
  );
}

/** A small file whose sheet unpacks to a great many spaces; one version owns up to its size, and one does not. */
async function zipBombs(megabytes: number): Promise<[Buffer, Buffer]> {
  const parts = unzipSync(await exported(1, 'xlsx'));
  const honest = Buffer.from(zipSync({ ...parts, [SHEET]: Buffer.alloc(megabytes * MB, ' ') }, { level: 1 }));
  const lying = Buffer.from(honest);
  const UNPACKED_SIZE_BEFORE_NAME = 22;
  lying.writeUInt32LE(1000, lying.lastIndexOf(SHEET) - UNPACKED_SIZE_BEFORE_NAME);
  return [honest, lying];
}

const suite: Suite = async ({ full }) => {
  if (!existsSync('out/main/cli.js')) return console.log('Skipped: run `npm run build` first.');
  const folder = mkdtempSync(join(tmpdir(), 'spare-seat-bench-'));
  const run = (label: string, contents: string | Uint8Array): void =>
    measure(folder, label, contents, full ? 3 : 1);
  try {
    console.log('`deck check`, start to exit: processor time and peak memory');
    run('csv, 1 card', await exported(1, 'csv'));
    for (const format of ['csv', 'json', 'xlsx'] as const)
      for (const count of SIZES) run(`${format}, ${count} cards`, await exported(count, format));

    run(
      'csv, 50000 rows of uneven length',
      trivia(MAX_DECK_CARDS)
        .map((cells, row) => `"${cells.slice(0, 1 + (row % 3)).join('","')}"\n`)
        .join(''),
    );

    run('64 MB of text', Buffer.alloc(64 * MB, 'card\n'));
    run('1,000,000 cards', 'card\n'.repeat(1e6));
    run('60,000 cards', await exported(60_000, 'csv'));
    run('one line of 15 MB', 'a "b '.repeat(3 * MB));
    run('15 MB of quotation marks', `${'"'.repeat(MB / 16 - 2)}\n`.repeat(15 * 16));
    run('15 MB of JSON brackets', '['.repeat(15 * MB));
    const [honest, lying] = await zipBombs(256);
    run('zip bomb of 256 MB', honest);
    run('the same, stating 1 KB', lying);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
};

export default suite;
