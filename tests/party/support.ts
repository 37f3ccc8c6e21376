import { onTestFinished, vi } from 'vitest';
import { paramSchemas } from '@shared/contract';
import { SocketClient } from '../support/socket-client';
import { codeOf, startHost } from '../support/host';
import { bot } from '../support/occupants';

export type Phone = SocketClient & { name: string; token: string };

/** Dates move only when a test moves them. */
export function freezeTime() {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  return (ms: number) => void vi.setSystemTime(Date.now() + ms);
}

/** A host whose party would listen on loopback, with ways to join it. */
export function partyHost(options: Parameters<typeof startHost>[0] = {}) {
  vi.stubEnv('SPARE_SEAT_BIND', '127.0.0.1');
  vi.stubEnv('SPARE_SEAT_PARTY_PORT', '0');
  onTestFinished(() => void vi.unstubAllEnvs());
  const started = startHost(options);
  const { screen } = started;
  const status = () => screen.must('party.status');

  async function until(isReady: (party: Awaited<ReturnType<typeof status>>) => unknown) {
    await vi.waitUntil(async () => isReady(await status()), { interval: 2, timeout: 60_000 });
    return status();
  }

  const dial = async (token = '') => SocketClient.dial((await status()).port, token);

  async function join(name: string): Promise<Phone> {
    const client = await dial();
    const { token } = await client.must('party.join', { name, code: (await status()).code });
    return Object.assign(client, { name, token });
  }

  async function rejoin({ name, token }: Phone): Promise<Phone> {
    const client = await dial(token);
    await client.until('guest');
    return Object.assign(client, { name, token });
  }

  /** Drops a phone, and waits for the host to notice. */
  async function drop(phone: Phone) {
    await phone.drop();
    return until(({ guests }) => !guests.find(({ name }) => name === phone.name).connected);
  }

  const plan = async (changes: object) => screen.must('party.plan', { ...(await status()).plan, ...changes });

  /** Invites, seats the guests and then the bots, and starts. Each phone watches its own seat. */
  async function play(game: string, names: string[], { bots = 0, options = {} } = {}) {
    await screen.must('party.invite');
    await plan({ game, options });
    const phones: Phone[] = [];
    for (const name of names) phones.push(await join(name));
    const extras = Array.from({ length: bots }, (_, index) => bot('random', `Bot ${index + 1}`));
    await plan({ occupants: [...(await status()).plan.occupants, ...extras] });
    const { id } = await screen.must('party.start');
    await screen.watch(id, null);
    for (const [seat, phone] of phones.entries()) await phone.watch(id, seat);
    return { id, phones };
  }

  /** Crazy Theory at the point where everyone writes. */
  async function writing(names: string[], bots = 0) {
    const table = await play('theory', names, { bots, options: { firstArchitect: 0 } });
    await table.phones[0].act({ type: 'arrange', sides: [0, 0] });
    for (const phone of table.phones) await phone.until('table', ({ prompt }) => prompt?.kind === 'write');
    return table;
  }

  /** Plays random moves for the phones until the game is over. */
  async function finish(phones: SocketClient[], pass: (ms: number) => void) {
    await Promise.all(
      phones.map(async (phone) => {
        for (;;) {
          const snapshot = await phone.until('table', ({ prompt, outcome }) => prompt?.due || outcome);
          if (snapshot.outcome) return;
          pass(1000);
          await phone.act(await screen.anyAction(snapshot), snapshot);
        }
      }),
    );
  }

  return { ...started, status, until, dial, join, rejoin, drop, plan, play, writing, finish };
}

export async function invited() {
  const party = partyHost();
  return {
    ...party,
    ...((await party.screen.must('party.invite')) as { port: number; code: string }),
    plan: party.plan,
  };
}

/** The requests that a phone is not forbidden. It has left the party by the end. */
export async function allowedFor(client, pass) {
  const allowed = [];
  // Leaving comes last, since it takes the rest away.
  const names = Object.keys(paramSchemas).sort(
    (a, b) => Number(a === 'party.leave') - Number(b === 'party.leave'),
  );
  for (const name of names) {
    pass(1000);
    if (codeOf(await client.ask(name)) !== 'forbidden') allowed.push(name);
  }
  return allowed.sort();
}

export function listThrough(phone: SocketClient, ...ideas: string[]) {
  const { keywords, accomplices, culprits } = phone.latest.table.view.screen.task;
  return [keywords[0], ...ideas, ...accomplices, culprits[0]].join('\n');
}

export function saveDraft(phone: SocketClient, text: string) {
  const { id, viewer, prompt } = phone.latest.table;
  return phone.must('table.draft', { id, seat: viewer, promptId: prompt.id, draft: { text } });
}

export const namesOf = (occupants: { name: string }[]) => occupants.map(({ name }) => name);
