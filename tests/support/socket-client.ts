import { once } from 'node:events';
import { WebSocket, type ClientOptions } from 'ws';

type Json = ReturnType<typeof JSON.parse>;

/** A page's end of the socket, without the page. It only ever dials loopback. */
export class SocketClient {
  /** The latest of each event. */
  readonly latest: Record<string, Json> = {};
  readonly frames: string[] = [];
  /** Gives the closing code. */
  readonly closed: Promise<number>;
  private readonly awaiting = new Map<number | null, (result: Json) => void>();
  private readonly sleepers = new Set<() => void>();
  private lastId = 0;

  private constructor(readonly socket: WebSocket) {
    socket.on('message', (data) => this.receive(String(data)));
    socket.on('error', () => {});
    this.closed = new Promise((resolve) => socket.once('close', resolve));
    socket.once('close', () => {
      for (const settle of this.awaiting.values()) settle({ ok: false, error: { code: 'offline' } });
    });
  }

  /** Rejects with "Unexpected server response: 403", or the like, where it is turned away. */
  static async dial(port: number, token = '', options: ClientOptions = {}) {
    const origin = `http://127.0.0.1:${port}`;
    const client = new SocketClient(
      new WebSocket(`ws://127.0.0.1:${port}/socket?token=${token}`, { origin, ...options }),
    );
    await once(client.socket, 'open');
    return client;
  }

  ask(name: string, params: object = {}): Promise<Json> {
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ id, name, params }));
    return new Promise((settle) => this.awaiting.set(id, settle));
  }

  async must(name: string, params: object = {}): Promise<Json> {
    const result = await this.ask(name, params);
    if (!result.ok) throw new Error(`${name}: ${result.error.message ?? result.error.code}`);
    return result.value;
  }

  async watch(id: string, viewer: number | null) {
    const snapshot = await this.must('table.watch', { id, viewer });
    // An event can arrive in the same packet as the reply, and be newer.
    const { table } = this.latest;
    if (table?.id !== id || table.viewer !== viewer || table.step <= snapshot.step)
      this.latest.table = snapshot;
    return this.latest.table;
  }

  /** Answers the watched seat's prompt. */
  act(action: unknown, { id, viewer, prompt } = this.latest.table) {
    return this.ask('table.act', { id, seat: viewer, promptId: prompt?.id ?? 0, action });
  }

  async until(event: string, isReady: (data: Json) => unknown = () => true): Promise<Json> {
    while (!(event in this.latest && isReady(this.latest[event])))
      await new Promise<void>((resolve) => this.sleepers.add(resolve));
    return this.latest[event];
  }

  /** As a phone does: without a word. */
  async drop() {
    this.socket.terminate();
    await this.closed;
  }

  private receive(text: string) {
    this.frames.push(text);
    if (!text.startsWith('{')) return;
    const message = JSON.parse(text);
    if ('event' in message) this.latest[message.event] = message.data;
    this.awaiting.get(message.id)?.(message.result);
    this.awaiting.delete(message.id);
    for (const wake of this.sleepers) wake();
    this.sleepers.clear();
  }
}
