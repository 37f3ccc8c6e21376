import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { HostedParty } from '../party/hosted-party';
import type { Suite } from '../suite';
import type { Measure } from '../worst-cases/case';
import { deckCases } from '../worst-cases/decks';
import { gameFileCases } from '../worst-cases/game-files';
import { listCases } from '../worst-cases/lists';
import { partyCases } from '../worst-cases/party';

const TARGET_STALL_MS = 100;
const PROBE = ['--import', new URL('../worst-cases/probe.mjs', import.meta.url).href];

async function report({ server }: HostedParty): Promise<{ stallMs: number; bytes: number }> {
  server.send('report');
  return (await once(server, 'message'))[0];
}

const column = (value: number, unit: string): string => `${value.toFixed(0).padStart(7)} ${unit}`;

const suite: Suite = async ({ seed }) => {
  if (!existsSync('out/main/cli.js')) return console.log('Skipped: run `npm run build` first.');
  console.log('Size, work, time to the reply, longest stall of the host’s event loop, its peak memory');
  let misses = 0;

  for (const { title, sizes, run } of [...listCases, ...gameFileCases, ...deckCases, ...partyCases]) {
    console.log(`\n${title}`);
    for (const size of sizes) {
      const measuring =
        (party: HostedParty): Measure =>
        async (label, work, figure) => {
          await report(party);
          const began = performance.now();
          const result = await work();
          const ms = performance.now() - began;
          const { stallMs, bytes } = await report(party);
          party.host.frames.length = 0;
          const isMiss = stallMs > TARGET_STALL_MS;
          misses += Number(isMiss);
          const figures = [
            column(ms, 'ms'),
            column(stallMs, isMiss ? 'ms!' : 'ms '),
            column(bytes / 2 ** 20, 'MB'),
          ];
          const outcome = result.ok ? (figure?.(result.value) ?? '') : `refused: ${result.error.code}`;
          console.log(`${column(size, '')} ${label.padEnd(22)}${figures.join('')}  ${outcome}`);
          return result;
        };
      await HostedParty.run(seed, (party) => run(size, party, measuring(party)), PROBE);
    }
  }
  console.log(`\nStalls over ${TARGET_STALL_MS} ms, marked “!”: ${misses}`);
};

export default suite;
