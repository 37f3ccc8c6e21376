import { setImmediate as nextTurn } from 'node:timers/promises';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { HostEvent } from '@shared/contract';
import { PING, PONG } from '@shared/contract/socket';
import { refuse, type Result } from '@shared/result';
import { connectionText } from '@shared/text/connection';
import { hostText } from '@shared/text/host';
import { partyText } from '@shared/text/party';
import type { Connection } from '../service/service';
import { parseJson } from '../storage/json-file';
import { inSlices } from '../storage/slices';
import { Allowance, type Rate } from '@shared/allowance';
import { encodeReply, encodingList } from './encode-reply';
import { hasTooManyValues } from './json-size';

export interface ChannelLimits {
  messageBytes: number;
  /** A message with more JSON values is refused unparsed. */
  messageValues: number;
  replyBytes: number;
  messages: Rate;
  /** Requests that have not been answered yet. */
  pending: number;
  /** A screen that leaves more than this unread is cut off. */
  unreadBytes: number;
}

export const HEARTBEAT_MS = 5000;
export const SILENT_BEATS = 3;
/** Past this much unread, a screen gets only the latest of each state. */
const BEHIND_BYTES = 64 * 1024;
const LONG_BYTES = 2 ** 20;
const STATE_EVENTS: ReadonlySet<HostEvent['event']> = new Set(['table', 'party', 'guest', 'evening']);
/** A screen that keeps sending after being refused is cut off. */
const REFUSALS: Rate = { burst: 200, perSecond: 10 };

const requestSchema = z.object({ id: z.int(), name: z.string(), params: z.unknown() });
type Request = z.output<typeof requestSchema>;
const tooFast = refuse('too-fast', partyText.tooFast);
const tooLarge = refuse('too-large', connectionText.tooLarge);
/** The WebSocket closing code for a fault of the server's own. */
const INTERNAL_ERROR = 1011;

/** The id of a message that will not be parsed, where it comes first, as a page sends it. */
function leadingId(message: Buffer): number | null {
  const [, id] = /^\s*\{\s*"id"\s*:\s*(\d{1,15})\b/.exec(message.toString('latin1', 0, 40)) ?? [];
  return id === undefined ? null : Number(id);
}

/** Thirty spectators are sent one and the same snapshot, so it is encoded once. */
const encoded = new WeakMap<object, Buffer>();

function encode(event: HostEvent): string | Buffer {
  if (event.event !== 'table') return JSON.stringify(event);
  const bytes = encoded.get(event.data) ?? Buffer.from(JSON.stringify(event));
  encoded.set(event.data, bytes);
  return bytes;
}

/** The contract over one WebSocket. Sending never waits, so a slow screen delays nobody else. */
export class Channel {
  private readonly heldBack = new Map<HostEvent['event'], HostEvent>();
  private readonly messages: Allowance;
  private readonly refusals = new Allowance(REFUSALS);
  private inbox = Promise.resolve();
  private pending = 0;
  private silentBeats = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly limits: ChannelLimits,
  ) {
    this.messages = new Allowance(limits.messages);
  }

  /** Passes requests to `connection`, and closes it with the socket. */
  serve(connection: Connection): void {
    const { socket } = this;
    const heartbeat = setInterval(() => this.beat(), HEARTBEAT_MS);
    socket.on('message', (data) => this.receive(data as Buffer, connection));
    socket.on('pong', () => (this.silentBeats = 0));
    socket.on('ping', () => this.admit());
    // ws has already begun to close, with a code that says why.
    socket.on('error', () => {});
    socket.on('close', () => {
      clearInterval(heartbeat);
      this.inOrder(() => connection.close());
    });
  }

  send(event: HostEvent): void {
    const behind = this.socket.bufferedAmount > BEHIND_BYTES || this.heldBack.size > 0;
    if (behind && STATE_EVENTS.has(event.event)) this.heldBack.set(event.event, event);
    else this.writeEvent(event);
  }

  close(code: number): void {
    this.catchUp();
    this.socket.close(code);
  }

  private receive(message: Buffer, connection: Connection): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.silentBeats = 0;
    const admitted = this.admit();
    this.inOrder(async () => {
      const request = await this.read(message);
      if (!request) return;
      if (!admitted || this.pending >= this.limits.pending) this.reply(request.id, tooFast);
      else void this.answer(request, connection);
    });
  }

  private inOrder(step: () => void | Promise<void>): void {
    this.inbox = this.inbox.then(step).catch((error) => console.error('A socket failed:', error));
  }

  /** Answers whatever is not a request. Others get a turn between the passes over a long message. */
  private async read(message: Buffer): Promise<Request | void> {
    const makeWay = (): Promise<void> | null => (message.length > LONG_BYTES ? nextTurn() : null);
    await makeWay();
    if (hasTooManyValues(message, this.limits.messageValues)) return this.reply(leadingId(message), tooLarge);
    await makeWay();
    const text = String(message);
    if (text === PING) return this.write(PONG);
    await makeWay();
    const request = requestSchema.safeParse(parseJson(text)).data;
    await makeWay();
    return request ?? this.reply(null, refuse('malformed', hostText.unknownRequest));
  }

  private async answer(request: Request, connection: Connection): Promise<void> {
    this.pending++;
    try {
      const result = await connection.request(request.name, request.params);
      if (result.ok && Array.isArray(result.value))
        this.writeReply(request.id, await inSlices(encodingList(request.id, result.value)));
      else this.reply(request.id, result);
    } catch (error) {
      console.error('A request could not be answered:', error);
      this.reply(request.id, refuse('unexpected', partyText.noReply));
    } finally {
      this.pending--;
    }
  }

  private admit(): boolean {
    if (this.messages.spend()) return true;
    if (!this.refusals.spend()) this.socket.terminate();
    return false;
  }

  private reply(id: number | null, result: Result<unknown>): void {
    this.writeReply(id, encodeReply(id, result));
  }

  private writeReply(id: number | null, bytes: Buffer): void {
    // A reply must not overtake an older state.
    this.catchUp();
    const fits = bytes.length <= this.limits.replyBytes;
    this.write(fits ? bytes : encodeReply(id, refuse('too-large', partyText.replyTooLarge)));
  }

  private catchUp(): void {
    const events = [...this.heldBack.values()];
    this.heldBack.clear();
    for (const event of events) this.writeEvent(event);
  }

  /** A screen that has missed a state must not go on as if it had not, so it is made to connect again. */
  private writeEvent(event: HostEvent): void {
    try {
      this.write(encode(event));
    } catch (error) {
      console.error(`A ${event.event} event could not be sent:`, error);
      this.socket.close(INTERNAL_ERROR);
    }
  }

  private write(text: string | Buffer): void {
    const { socket } = this;
    if (socket.bufferedAmount > this.limits.unreadBytes) socket.terminate();
    if (socket.readyState !== socket.OPEN) return;
    socket.send(text, { binary: false }, () => socket.bufferedAmount <= BEHIND_BYTES && this.catchUp());
  }

  private beat(): void {
    if (++this.silentBeats > SILENT_BEATS) this.socket.terminate();
    else this.socket.ping();
  }
}
