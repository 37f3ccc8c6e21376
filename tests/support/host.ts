import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { loadBots } from '@main/bots/registry';
import { inlineThinker, type Thinker } from '@main/bots/thinker';
import { Host } from '@main/host/host';
import { hostCaller } from '@main/service/service';
import type { TableSnapshot } from '@shared/contract/snapshot';
import { createRandom } from '@shared/random';

export function temporaryHome() {
  const home = mkdtempSync(join(tmpdir(), 'spare-seat-'));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  return home;
}

/** A host's screen, without the screen. */
export function connect(host: Host) {
  const events = [];
  let wake = () => {};
  const connection = host.connect(
    hostCaller((event) => {
      events.push(event);
      wake();
    }),
  );
  const ask = (name: string, params: object = {}) => connection.request(name, params);

  async function must(name: string, params: object = {}) {
    const result = await ask(name, params);
    if (result.ok === false) throw new Error(`${name}: ${result.error.message}`);
    return result.value as ReturnType<typeof JSON.parse>;
  }

  const latest = (): TableSnapshot => events.findLast(({ event }) => event === 'table').data;

  async function watch(id: string, viewer: number | null) {
    events.push({ event: 'table', data: await must('table.watch', { id, viewer }) });
    return latest();
  }

  async function until(isReady: (snapshot: TableSnapshot) => unknown) {
    while (!isReady(latest())) await new Promise<void>((resolve) => (wake = resolve));
    return latest();
  }

  /** Answers the watched seat's prompt. */
  const act = (action: unknown, { id, viewer, prompt } = latest()) =>
    ask('table.act', { id, seat: viewer, promptId: prompt?.id ?? 0, action });

  async function anyAction({ game, view, step } = latest()) {
    return (await loadBots(game)).decide('random', {
      view,
      draft: null,
      random: createRandom(step),
      budget: {},
    });
  }

  /** Waits for the watched seat's turn and makes a random move; false if the game ends first. */
  async function move() {
    const snapshot = await until(({ prompt, outcome }) => prompt?.due || outcome);
    if (snapshot.outcome) return false;
    const acted = await act(await anyAction(snapshot), snapshot);
    if (acted.ok === false) throw new Error(acted.error.message);
    return true;
  }

  async function sit(setup: object, viewer: number | null = 0): Promise<string> {
    const { id } = await must('table.create', setup);
    await watch(id, viewer);
    return id;
  }

  async function finish() {
    while (await move());
    return latest();
  }

  const notices = () => events.filter(({ event }) => event === 'notice').map(({ data }) => data);
  return {
    ask,
    must,
    latest,
    watch,
    until,
    act,
    anyAction,
    move,
    sit,
    finish,
    notices,
    events,
    close: connection.close,
  };
}

export function startHost({ home = temporaryHome(), thinker = inlineThinker as Thinker, seed = 1 } = {}) {
  const host = new Host({ home, thinker, seed });
  host.basics.settings.change({ pace: 'instant' });
  onTestFinished(() => host.close());
  return { host, home, screen: connect(host) };
}

export const codeOf = (result) => (result.ok ? 'accepted' : result.error.code);
