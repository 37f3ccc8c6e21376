import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** A loopback stand-in that hangs up on everyone, so that no test can reach a real Ollama by default. */
export async function startAbsentOllama() {
  // Only once it is spoken to: a process's first `fetch` never settles if its line is cut before it has written.
  const server = createServer((socket) => socket.on('error', () => {}).once('data', () => socket.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.unref();
  return { host: `127.0.0.1:${(server.address() as AddressInfo).port}`, close: () => void server.close() };
}

/** The global set-up of both test runners; every process that they start inherits the variable. */
export default async function setup() {
  const ollama = await startAbsentOllama();
  process.env.OLLAMA_HOST = ollama.host;
  // A party would otherwise listen on every network.
  process.env.SPARE_SEAT_BIND = '127.0.0.1';
  return ollama.close;
}
