import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { isIP, type AddressInfo } from 'node:net';
import { WebSocketServer, type WebSocket } from 'ws';
import { z } from 'zod';
import { refuse } from '@shared/result';
import { hostText } from '@shared/text/host';
import type { Host } from '../host/host';
import { hostCaller } from '../host/service';
import { parseJson } from '../storage/json-file';
import { AppFiles } from './app-files';

const MAX_MESSAGE_BYTES = 64 * 2 ** 20;

const messageSchema = z.object({ id: z.int(), name: z.string(), params: z.unknown() });

/** A name other than localhost could be anyone's domain, pointed here to get round the browser's origin rules. */
function hasOwnHost(request: IncomingMessage): boolean {
  const name = URL.parse(`http://${request.headers.host}`)?.hostname ?? '';
  return name === 'localhost' || isIP(name.replace(/^\[|\]$/g, '')) !== 0;
}

function sameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

function attach(socket: WebSocket, host: Host): void {
  const send = (message: object): void => socket.send(JSON.stringify(message));
  const connection = host.connect(hostCaller(send));
  socket.on('message', async (data) => {
    const message = messageSchema.safeParse(parseJson(String(data))).data;
    if (!message) return send({ id: null, result: refuse('malformed', hostText.unknownRequest) });
    send({ id: message.id, result: await connection.request(message.name, message.params) });
  });
  socket.on('error', () => socket.terminate());
  socket.on('close', () => connection.close());
}

export interface Serving {
  /** Whoever opens this address is the host. */
  address: string;
  close(): void;
}

/** Serves the whole app to a browser. */
export async function serveHost(host: Host, { port, lan }: { port: number; lan: boolean }): Promise<Serving> {
  const token = randomBytes(18).toString('base64url');
  const files = new AppFiles();
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const urlOf = (request: IncomingMessage) => URL.parse(request.url ?? '', 'http://localhost');

  const server = createServer(async (request, response) => {
    if (!hasOwnHost(request)) return void response.writeHead(403).end();
    const file = await files
      .read(urlOf(request)?.pathname ?? '', `ws://${request.headers.host}`)
      .catch(() => null);
    response.writeHead(file ? 200 : 404, file?.headers).end(file?.body);
  });
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const trusted =
      hasOwnHost(request) &&
      request.headers.origin === `http://${request.headers.host}` &&
      sameSecret(urlOf(request)?.searchParams.get('token') ?? '', token);
    if (trusted) sockets.handleUpgrade(request, stream, head, (socket) => attach(socket, host));
    else stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });

  await once(server.listen(port, lan ? '0.0.0.0' : '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}
