import { setTimeout as sleep } from 'node:timers/promises';
import { GUEST_LIMITS, MAX_TABS } from '@main/party/limits';
import { at, range } from '@shared/lists';
import { createRandom } from '@shared/random';
import { SocketClient } from '../../../tests/support/socket-client';
import { median, percentile } from '../statistics';
import { snapshotOn, type HostedParty } from './hosted-party';

const GUESTS = 36;
const BURSTS = 3;
const DRAFT_LENGTH = 16_000;

/** Gives how many were accepted. The replies are not parsed, or this process would be timing itself. */
function sendAll({ socket }: SocketClient, requests: [string, object][]): Promise<number> {
  const verdicts: boolean[] = [];
  return new Promise((resolve) => {
    socket.removeAllListeners('message').on('message', (data: Buffer) => {
      const start = data.toString('latin1', 0, 40);
      if (start.startsWith('{"id"')) verdicts.push(start.includes('"ok":true'));
      if (verdicts.length === requests.length) resolve(verdicts.filter(Boolean).length);
    });
    for (const [id, [name, params]] of requests.entries()) socket.send(JSON.stringify({ id, name, params }));
  });
}

/** How long another guest waits for a reply while one sends all that is allowed, from every tab at once. */
export async function busyGuest(party: HostedParty): Promise<string[]> {
  await party.join(GUESTS);
  const id = await party.start('theory');
  const arranging = await party.nextMove(createRandom(1));
  await arranging?.phone.client.act(arranging.action);
  await party.allAt(1);

  const [busy, others] = [at(party.phones, 0), party.phones.slice(1)];
  const answering = { id, seat: busy.seat, promptId: snapshotOn(busy.client).prompt?.id };
  const draft = (unit: string, turn: number) => ({
    ...answering,
    draft: { text: unit.repeat((DRAFT_LENGTH - 100) / unit.length) + turn },
  });
  const loads: Record<string, (turn: number) => [string, object]> = {
    'drafts of U+0F73': (turn) => ['table.draft', draft('\u0f73', turn)],
    'drafts of “a>”': (turn) => ['table.draft', draft('a>', turn)],
    watches: () => ['table.watch', { id, viewer: busy.seat }],
    'changes of mind in the lobby': (turn) => ['party.sitOut', { watching: turn % 2 === 0 }],
  };

  const lines: string[] = [];
  for (const [title, request] of Object.entries(loads)) {
    const dial = () => SocketClient.dial(party.invitation.port, busy.token);
    const tabs = await Promise.all(range(MAX_TABS).map(dial));
    const state = { over: false, accepted: 0 };
    const flood = (async () => {
      for (let burst = 0; burst < BURSTS; burst++) {
        const sent = range(GUEST_LIMITS.pending).map(request);
        for (const count of await Promise.all(tabs.map((tab) => sendAll(tab, sent)))) state.accepted += count;
      }
      state.over = true;
    })();
    const waits: number[] = [];
    while (!state.over) {
      const askedAt = performance.now();
      await at(others, waits.length % others.length).client.must('party.me');
      waits.push(performance.now() - askedAt);
      await sleep(2);
    }
    await flood;
    const [middle, worst] = [median(waits), percentile(waits, 1)].map((ms) => ms.toFixed(0));
    lines.push(`${state.accepted} ${title}: others waited a median of ${middle} ms, at worst ${worst} ms`);
  }
  return lines;
}
