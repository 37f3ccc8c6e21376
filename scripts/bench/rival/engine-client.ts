import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Random } from '@shared/random';
import { startAbsentOllama } from '../../../tests/support/absent-ollama';
import type { Player, Turn } from './protocol';

/** Sends one request to `engine` and waits for its reply. An error reply throws. */
export type Ask = <Reply>(request: object) => Promise<Reply>;

export async function withEngine<T>(cli: string, work: (ask: Ask) => Promise<T>): Promise<T> {
  const home = mkdtempSync(join(tmpdir(), 'spare-seat-bench-'));
  const ollama = await startAbsentOllama();
  const engine = spawn(process.execPath, [cli, 'engine'], {
    env: { ...process.env, OLLAMA_HOST: ollama.host, SPARE_SEAT_HOME: home },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const exited = once(engine, 'exit');
  const lines = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
  // A dead engine is reported below, as the reply that never came.
  engine.stdin.on('error', () => {});

  async function ask<Reply>(request: object): Promise<Reply> {
    const sent = JSON.stringify(request);
    engine.stdin.write(`${sent}\n`);
    const line = await lines.next();
    if (line.done) throw new Error(`The engine ended without answering ${sent}`);
    const reply = JSON.parse(line.value) as Reply & { error?: unknown };
    if (reply.error) throw new Error(`The engine answered ${line.value} to ${sent}`);
    return reply;
  }

  try {
    return await work(ask);
  } finally {
    engine.kill();
    await exited;
    ollama.close();
    rmSync(home, { recursive: true, force: true });
  }
}

export function enginePlayer(ask: Ask, bot: string, ms: number, random: Random): Player {
  return {
    name: bot,
    draft: async (offer) => (await ask<{ keep: string }>({ op: 'generals.draft', offer, bot })).keep,
    async move(view) {
      const seed = random.below(2 ** 31);
      return (await ask<{ turn: Turn }>({ op: 'generals.move', view, bot, ms, seed })).turn;
    },
  };
}
