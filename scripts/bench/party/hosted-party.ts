import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadBots } from '@main/bots/registry';
import type { HostParty, Plan } from '@shared/contract/party';
import type { TableSnapshot } from '@shared/contract/snapshot';
import type { GameId } from '@shared/games/types';
import { at } from '@shared/lists';
import type { Random } from '@shared/random';
import { startAbsentOllama } from '../../../tests/support/absent-ollama';
import { SocketClient } from '../../../tests/support/socket-client';
import { PARTY_ENV } from '../../launch-browser';

export interface Phone {
  client: SocketClient;
  token: string;
  seat: number | null;
}

export const snapshotOn = (client: SocketClient): TableSnapshot => client.latest.table as TableSnapshot;

/** A party on loopback, hosted by the built `serve` in a process of its own. */
export class HostedParty {
  readonly phones: Phone[] = [];

  private constructor(
    readonly host: SocketClient,
    readonly invitation: HostParty,
    readonly server: ChildProcess,
  ) {}

  static async run<T>(
    seed: number,
    work: (party: HostedParty) => Promise<T>,
    nodeFlags: string[] = [],
  ): Promise<T> {
    const home = mkdtempSync(join(tmpdir(), 'spare-seat-bench-'));
    const ollama = await startAbsentOllama();
    const own = { OLLAMA_HOST: ollama.host, SPARE_SEAT_HOME: home, SPARE_SEAT_SEED: String(seed) };
    const server = spawn(process.execPath, [...nodeFlags, 'out/main/cli.js', 'serve'], {
      env: { ...process.env, ...PARTY_ENV, ...own },
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    const exited = once(server, 'exit');
    try {
      const address = new URL(/http\S+/.exec(String(await once(server.stdout ?? server, 'data')))?.[0] ?? '');
      const host = await SocketClient.dial(Number(address.port), address.searchParams.get('token') ?? '');
      await host.must('settings.change', { pace: 'instant' });
      return await work(new HostedParty(host, await host.must('party.invite'), server));
    } finally {
      server.kill();
      await exited;
      ollama.close();
      rmSync(home, { recursive: true, force: true });
    }
  }

  async join(count: number): Promise<void> {
    const { port, code } = this.invitation;
    while (this.phones.length < count) {
      const client = await SocketClient.dial(port);
      const { token } = await client.must('party.join', { code, name: `Guest ${this.phones.length + 1}` });
      this.phones.push({ client, token, seat: null });
    }
  }

  /** Starts a game for the first guests to have come, and turns every screen to it. */
  async start(game: GameId, options: Plan['options'] = {}): Promise<string> {
    await this.host.must('party.plan', { ...this.invitation.plan, game, options });
    const { id } = await this.host.must('party.start');
    const { guests }: HostParty = await this.host.must('party.status');
    await this.host.watch(id, null);
    for (const [index, phone] of this.phones.entries()) {
      phone.seat = at(guests, index).seat;
      await phone.client.watch(id, phone.seat);
    }
    return id;
  }

  async allAt(step: number): Promise<void> {
    const screens = [this.host, ...this.phones.map(({ client }) => client)];
    await Promise.all(
      screens.map((screen) => screen.until('table', (now: TableSnapshot) => now.step >= step)),
    );
    for (const screen of screens) screen.frames.length = 0;
  }

  /** A phone that is due, with the move that the default bot would make on it; null once the game is over. */
  async nextMove(random: Random): Promise<{ phone: Phone; asked: TableSnapshot; action: unknown } | null> {
    if (snapshotOn(this.host).outcome) return null;
    const phone = random.pick(this.phones.filter(({ client }) => snapshotOn(client).prompt?.due));
    const asked = snapshotOn(phone.client);
    const bots = await loadBots(asked.game);
    const action = await bots.decide('default', { view: asked.view, draft: null, random, budget: {} });
    return { phone, asked, action };
  }
}
