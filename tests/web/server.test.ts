import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { AppFiles } from '@main/web/app-files';
import { HEARTBEAT_MS, SILENT_BEATS, type Channel } from '@main/web/channel';
import { serveHost } from '@main/host/serve-host';
import { startWebServer } from '@main/web/server';
import { range } from '@shared/lists';
import { accept, type Result } from '@shared/result';
import { codeOf, startHost, temporaryHome } from '../support/host';
import { SocketClient } from '../support/socket-client';

const SCRIPT = 'console.log("Spare Seat");\n'.repeat(100);
const LIMITS = {
  messageBytes: 1024,
  messageValues: 100,
  replyBytes: 2 ** 24,
  messages: { burst: 10, perSecond: 5 },
  pending: 20,
  unreadBytes: 2 ** 20,
};

async function serve({ limits = {}, answer = async (_name): Promise<Result<unknown>> => accept(null) } = {}) {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const home = temporaryHome();
  mkdirSync(join(home, 'app', 'assets'), { recursive: true });
  writeFileSync(join(home, 'app', 'index.html'), '<!doctype html>');
  writeFileSync(join(home, 'app', 'assets', 'main.js'), SCRIPT);
  writeFileSync(join(home, 'private.txt'), 'private');
  const channels: Channel[] = [];
  const close = vi.fn();
  const server = await startWebServer({
    port: 0,
    bind: '127.0.0.1',
    files: new AppFiles(join(home, 'app')),
    limits: { ...LIMITS, ...limits },
    admit: () => (channel) => {
      channels.push(channel);
      return { request: answer, close };
    },
  });
  onTestFinished(() => server.close());
  const { port } = server;

  async function get(path: string, options = {}) {
    const [response] = (await once(
      request({ host: '127.0.0.1', port, path, ...options }).end(),
      'response',
    )) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }
  return { port, channels, close, get, dial: (options = {}) => SocketClient.dial(port, '', options) };
}

function hushErrors() {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
}

const snapshot = (step: number) => ({ event: 'table', data: { step, view: 'x'.repeat(100_000) } }) as never;

describe('pages', () => {
  it('are compressed for a browser that asks, under a strict policy', async () => {
    const { get, port } = await serve();
    const zipped = await get('/assets/main.js', { headers: { 'accept-encoding': 'gzip, deflate' } });
    expect(zipped.body.length).toBeLessThan(SCRIPT.length / 10);
    expect(String(gunzipSync(zipped.body))).toBe(SCRIPT);
    expect(String((await get('/assets/main.js')).body)).toBe(SCRIPT);
    const { headers } = await get('/');
    expect(headers['cache-control']).toBe('no-store');
    expect(headers['content-security-policy']).toContain(`connect-src 'self' ws://127.0.0.1:${port};`);
  });

  it.each(['/../private.txt', '/assets/..%2f..%2fprivate.txt', '/assets', '//', '/%'])(
    'leave out %s',
    async (path) => {
      expect((await (await serve()).get(path)).status).toBe(404);
    },
  );

  it('cannot be posted to', async () => {
    expect((await (await serve()).get('/', { method: 'POST' })).status).toBe(405);
  });

  it.each([
    ['localhost:1', 200],
    ['[::1]:1', 200],
    ['rebound.example', 403],
    ['127.0.0.1.rebound.example', 403],
    ['x; script-src *@localhost', 403],
  ])('under the Host %s get %i', async (host, status) => {
    expect((await (await serve()).get('/', { headers: { host } })).status).toBe(status);
  });
});

describe('sockets', () => {
  it.each([
    { origin: 'http://elsewhere.example' },
    { origin: 'null' },
    { origin: undefined },
    { origin: 'http://rebound.example', headers: { host: 'rebound.example' } },
  ])('are refused with %j', async (options) => {
    await expect((await serve()).dial(options)).rejects.toThrow('403');
  });

  it('answer nonsense with a refusal, and a ping with a pong', async () => {
    const client = await (await serve()).dial();
    for (const text of ['{', '[]', 'ping']) client.socket.send(text);
    await client.must('anything');
    expect(client.frames.slice(0, 3).map((frame) => /malformed|pong/.exec(frame)[0])).toEqual([
      'malformed',
      'malformed',
      'pong',
    ]);
  });

  it('refuse a message with too many values unparsed, counting none inside its text', async () => {
    const client = await (await serve()).dial();
    const parse = vi.spyOn(JSON, 'parse');
    onTestFinished(() => parse.mockRestore());
    const deep = range(200).reduce((inner) => [inner], []);
    expect(codeOf(await client.ask('deep', { deep }))).toBe('too-large');
    expect(parse.mock.calls.join()).not.toContain('[[[');
    expect(codeOf(await client.ask('text', { text: '\\"[{,'.repeat(120) }))).toBe('accepted');
  });

  it.each([
    ['cannot be encoded', async () => accept(1n), 'unexpected'],
    ['is nested too deep', async () => accept(range(100_000).reduce((inner) => [inner], [])), 'unexpected'],
    ['fails', () => Promise.reject(new Error('a hidden card')), 'unexpected'],
    ['is too large', async () => accept('x'.repeat(LIMITS.replyBytes)), 'too-large'],
  ])('send a refusal for a reply that %s, and go on', async (_what, bad, code) => {
    hushErrors();
    const answer = (name) => (name === 'bad' ? bad() : Promise.resolve(accept(null)));
    const client = await (await serve({ answer, limits: { pending: 1 } })).dial();
    expect(codeOf(await client.ask('bad'))).toBe(code);
    await client.must('good');
    expect(client.frames.join()).not.toContain('hidden card');
  });

  it('keep a short request behind the long one that came first', async () => {
    const answer = vi.fn(async (_name) => accept(null));
    const client = await (await serve({ answer, limits: { messageBytes: 2 ** 22 } })).dial();
    await Promise.all([client.must('long', { text: 'x'.repeat(2 ** 21) }), client.must('short')]);
    expect(answer.mock.calls.map(([name]) => name)).toEqual(['long', 'short']);
  });

  it('close only the one whose event cannot be encoded', async () => {
    hushErrors();
    const { dial, channels } = await serve();
    const [unlucky, other] = [await dial(), await dial()];
    channels[0].send({ event: 'table', data: { step: 1n } } as never);
    expect(await unlucky.closed).toBe(1011);
    await other.must('anything');
  });

  it('refuse requests beyond the rate, recover, and close under a flood', async () => {
    const client = await (await serve()).dial();
    const replies = await Promise.all(range(12).map(() => client.ask('anything')));
    expect(replies.map(codeOf)).toEqual([...range(10).map(() => 'accepted'), 'too-fast', 'too-fast']);
    vi.advanceTimersByTime(200);
    await client.must('anything');
    const flood = await Promise.all(range(300).map(() => client.ask('anything')));
    expect(codeOf(flood.at(-1))).toBe('offline');
  });

  it('refuse more requests while too many are unanswered', async () => {
    const client = await (
      await serve({ limits: { pending: 2 }, answer: () => new Promise(() => {}) })
    ).dial();
    expect(codeOf(await Promise.race(range(3).map(() => client.ask('slow'))))).toBe('too-fast');
  });

  it('are closed once they fall silent, while those that answer stay', async () => {
    const { dial, close } = await serve();
    const [awake, asleep] = [await dial(), await dial({ autoPong: false })];
    for (let beat = 0; beat <= SILENT_BEATS; beat++) {
      expect(close).not.toHaveBeenCalled();
      vi.advanceTimersByTime(HEARTBEAT_MS);
      await once(awake.socket, 'ping');
      // The pong went out first, so the server has it once this is answered.
      awake.socket.ping();
      await once(awake.socket, 'pong');
    }
    await asleep.closed;
    await awake.must('anything');
  });

  it('give a slow reader only the latest state, and hold up nobody else', async () => {
    const { dial, channels } = await serve();
    const [slow, quick] = [await dial(), await dial()];
    slow.socket.pause();
    for (const step of range(300)) {
      for (const channel of channels) channel.send(snapshot(step));
      await quick.until('table', (table) => table.step === step);
    }
    slow.socket.resume();
    await slow.until('table', ({ step }) => step === 299);
    expect(quick.frames).toHaveLength(300);
    expect(slow.frames.length).toBeLessThan(150);
  });

  it('cut off a screen that asks and never reads', async () => {
    const { dial, close } = await serve({ answer: async () => accept('x'.repeat(8 * 2 ** 20)) });
    const client = await dial();
    client.socket.pause();
    range(6).forEach(() => void client.ask('large'));
    await vi.waitUntil(() => close.mock.calls.length === 1, { timeout: 60_000 });
    await client.drop();
  });
});

describe('serve', () => {
  it('makes a host of whoever has the token in its address, and of nobody else', async () => {
    const serving = await serveHost(startHost().host, { port: 0, lan: false });
    onTestFinished(() => serving.close());
    expect(serving.addresses).toHaveLength(1);
    const { hostname, port, searchParams } = new URL(serving.addresses[0]);
    expect(hostname).toBe('127.0.0.1');
    for (const wrong of ['', 'x'.repeat(24)])
      await expect(SocketClient.dial(Number(port), wrong)).rejects.toThrow('403');
    const admission = async (token) =>
      (await fetch(`http://127.0.0.1:${port}/admission?token=${token}`)).json();
    expect(await admission('stale')).toEqual({ refusal: 403 });
    expect(await admission(searchParams.get('token'))).toEqual({ refusal: null });
    const host = await SocketClient.dial(Number(port), searchParams.get('token'));
    expect(await host.must('settings.get')).toMatchObject({ pace: 'instant' });
  });
});
