import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, existsSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { onTestFinished, vi } from 'vitest';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Debian's WebKit, by plain WebDriver, in a window as narrow as it goes. */
export async function webkitPhone() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore' });
  async function send(path, body?, method = body ? 'POST' : 'GET') {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  let session = '';
  onTestFinished(async () => {
    if (session) await send(session, undefined, 'DELETE').catch(() => {});
    driver.kill();
  });

  await vi.waitFor(() => send('/status'), { timeout: 30_000 });
  const binary = readdirSync('/usr/lib')
    .flatMap((folder) => ['4.1', '4.0'].map((api) => `/usr/lib/${folder}/webkit2gtk-${api}/MiniBrowser`))
    .find(existsSync);
  const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
  session = `/session/${(await send('/session', { capabilities: { alwaysMatch } })).sessionId}`;
  await send(`${session}/window/rect`, { width: 390, height: 860 });

  const evaluate = (work, ...args) =>
    send(`${session}/execute/sync`, { script: `return (${work})(...arguments)`, args });
  return {
    evaluate,
    go: (url) => send(`${session}/url`, { url }),
    click: (element) => send(`${session}/element/${element[ELEMENT]}/click`, {}),
    type: (element, text) => send(`${session}/element/${element[ELEMENT]}/value`, { text }),
    picture: async () => Buffer.from(await send(`${session}/screenshot`), 'base64'),
  };
}
