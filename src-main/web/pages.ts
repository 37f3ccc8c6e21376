import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { constants, gzip } from 'node:zlib';
import type { AppFiles } from './app-files';

const COMPRESSIBLE = /^(text\/|image\/svg)/;

/** Answers HTTP requests from the built app. Browsers offer Brotli only over https, so it uses gzip. */
export function pageServer(files: AppFiles) {
  const compressed = new Map<string, Promise<Buffer>>();

  function compress(path: string, body: Buffer): Promise<Buffer> {
    const zipped = compressed.get(path) ?? promisify(gzip)(body, { level: constants.Z_BEST_COMPRESSION });
    compressed.set(path, zipped);
    return zipped;
  }

  return async (request: IncomingMessage, path: string, response: ServerResponse): Promise<void> => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { allow: 'GET, HEAD', connection: 'close' }).end();
    const file = await files.read(path, `ws://${request.headers.host}`).catch(() => null);
    if (!file) return void response.writeHead(404).end();
    const zip =
      COMPRESSIBLE.test(file.headers['content-type'] ?? '') &&
      /\bgzip\b/.test(request.headers['accept-encoding'] ?? '');
    const body = zip ? await compress(path, file.body) : file.body;
    response.writeHead(200, {
      ...file.headers,
      ...(zip && { 'content-encoding': 'gzip' }),
      'content-length': body.length,
      vary: 'accept-encoding',
    });
    response.end(body);
  };
}
