import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { strToU8, zipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { temporaryHome } from '../support/host';

const ZIP = zipSync({ version: strToU8('45.0.0'), 'locales/en.pak': strToU8('Hello') });

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

const mirror = (status = 200, body = ZIP) =>
  listening(
    createServer((_request, response) =>
      response.writeHead(status, { 'content-length': body.length }).end(body),
    ),
  );

async function download(port, variables = {}) {
  const folder = temporaryHome();
  const name = `electron-v45.0.0-${process.platform}-${process.arch}.zip`;
  writeFileSync(join(folder, 'package.json'), '{"version":"45.0.0"}');
  writeFileSync(
    join(folder, 'checksums.json'),
    JSON.stringify({ [name]: createHash('sha256').update(ZIP).digest('hex') }),
  );
  const inherited = Object.entries(process.env).filter(([key]) => !/proxy|electron/i.test(key));
  const env = {
    ...Object.fromEntries(inherited),
    ELECTRON_MIRROR: `http://127.0.0.1:${port}/`,
    electron_config_cache: join(folder, 'cache'),
    ...variables,
  };
  // As on a fresh Windows, no native module can load.
  const args = ['--no-addons', '--import', 'tsx', 'scripts/setup/download-electron.ts', folder];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { env }).catch((e) => e);
  return { folder, stdout, stderr, isWhole: existsSync(join(folder, 'path.txt')) };
}

it('fetches and unpacks Electron through a proxy, with progress and no native module', async () => {
  const port = await mirror();
  const asked = [];
  const proxy = createServer().on('connect', ({ url }, client) => {
    asked.push(url);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    const onward = connect(port, '127.0.0.1');
    for (const socket of [client, onward]) socket.on('error', () => {});
    client.pipe(onward).pipe(client);
  });
  const { folder, stdout, isWhole } = await download(port, {
    HTTP_PROXY: `http://127.0.0.1:${await listening(proxy)}`,
  });
  expect(isWhole).toBe(true);
  expect(asked).toEqual([`127.0.0.1:${port}`]);
  expect(stdout).toContain('100%');
  expect(readFileSync(join(folder, 'dist', 'locales', 'en.pak'), 'utf8')).toBe('Hello');
});

it.each([
  ['a refusal', () => mirror(403), /403/],
  ['a damaged file', () => mirror(200, ZIP.subarray(1)), /checksum/],
  ['a cut line', () => listening(createServer(({ socket }) => socket.destroy())), /other side closed/],
])('names %s as the cause of a failure', async (_, serve, cause) => {
  const { stderr, isWhole } = await download(await serve());
  expect(stderr).toMatch(cause);
  expect(isWhole).toBe(false);
});
