import { once } from 'node:events';
import { createServer, STATUS_CODES, type IncomingMessage } from 'node:http';
import { isIP, type AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import type { Admission } from '@shared/contract/socket';
import type { Connection } from '../service/service';
import { ownNames } from './addresses';
import { AppFiles } from './app-files';
import { Channel, type ChannelLimits } from './channel';
import { pageServer } from './pages';

const MAX_TCP_CONNECTIONS = 800;
const REQUEST_TIMEOUT_MS = 10_000;
/** How long a closing socket has to take its last messages. */
const FAREWELL_MS = 500;

/** Someone who wants a socket. */
export interface SocketRequest {
  token: string;
  /** Their IP address. */
  from: string;
}

export interface WebOptions {
  port: number;
  bind: string;
  limits: ChannelLimits;
  /** Gives the HTTP status to refuse with, or what to connect the new socket to. Asking changes nothing. */
  admit(request: SocketRequest): number | ((channel: Channel) => Connection);
  files?: AppFiles;
}

export interface WebServer {
  port: number;
  close(): Promise<void>;
}

/** Any other name could be someone's domain, pointed here to get round the browser's origin rules. */
function hasOwnHost({ headers: { host = '' } }: IncomingMessage): boolean {
  const [, name = ''] = /^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?$/i.exec(host) ?? [];
  return isIP(name.replace(/^\[|\]$/g, '')) !== 0 || ownNames().includes(name.toLowerCase());
}

const urlOf = (request: IncomingMessage): URL | null => URL.parse(request.url ?? '', 'http://localhost');

const socketRequest = (request: IncomingMessage): SocketRequest => ({
  token: urlOf(request)?.searchParams.get('token') ?? '',
  from: request.socket.remoteAddress ?? '',
});

/** The built app over HTTP, and the contract over WebSockets at `/socket`. Rejects if the port cannot be had. */
export async function startWebServer(options: WebOptions): Promise<WebServer> {
  const { port, bind, limits, admit, files = new AppFiles() } = options;
  const servePage = pageServer(files);
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: limits.messageBytes,
    // One message from each socket in turn, however many have arrived together.
    allowSynchronousEvents: false,
  });
  const timeouts = { requestTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: REQUEST_TIMEOUT_MS };

  const server = createServer(timeouts, (request, response) => {
    if (!hasOwnHost(request)) return void response.writeHead(403).end();
    const path = urlOf(request)?.pathname ?? '';
    if (path === '/admission') {
      const verdict = admit(socketRequest(request));
      const admission: Admission = { refusal: typeof verdict === 'number' ? verdict : null };
      response.writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' });
      return void response.end(JSON.stringify(admission));
    }
    servePage(request, path, response).catch(() => response.destroy());
  });
  server.maxConnections = MAX_TCP_CONNECTIONS;

  function answer(request: IncomingMessage): ReturnType<WebOptions['admit']> {
    if (!hasOwnHost(request) || request.headers.origin !== `http://${request.headers.host}`) return 403;
    return urlOf(request)?.pathname === '/socket' ? admit(socketRequest(request)) : 404;
  }

  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const verdict = answer(request);
    if (typeof verdict === 'number') {
      const refusal = `HTTP/1.1 ${verdict} ${STATUS_CODES[verdict]}\r\nConnection: close\r\n\r\n`;
      return void stream.end(refusal, () => stream.destroy());
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const channel = new Channel(socket, limits);
      channel.serve(verdict(channel));
    });
  });

  await once(server.listen(port, bind), 'listening');
  server.on('error', (error) => console.error('The web server failed:', error));

  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      for (const socket of sockets.clients) socket.close();
      const impatience = setTimeout(
        () => sockets.clients.forEach((socket) => socket.terminate()),
        FAREWELL_MS,
      );
      await closed;
      clearTimeout(impatience);
    },
  };
}
