import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Ollama } from 'ollama';
import { cachePath } from '../on-demand';
import { ensureOllama } from './program';
import { disguiseAsLlama, relabel } from './relabel';
import { downloadWeights, PINNED_MODELS, type PinnedModel } from './weights';

const modelfile = (from: string, { emptyThought = '' }: PinnedModel): string => `FROM ${from}
TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ if eq .Role "assistant" }}${emptyThought}{{ end }}{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
${emptyThought}"""
PARAMETER stop "<|im_end|>"
PARAMETER stop "<|im_start|>"
`;

const home = cachePath('ollama', 'home');

// The server has its own process group, so Ctrl+C does not reach it; exiting in good order does.
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const exit = (): never => process.exit(1);

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A real Ollama on a loopback port of its own, with its own models. It shares nothing with one that is installed. */
export class OwnOllama {
  private server: ChildProcess | null = null;
  private readonly client: Ollama;
  private readonly env: NodeJS.ProcessEnv;
  private readonly killOnExit = (): void => this.killGroup();

  private constructor(
    private readonly program: string,
    readonly host: string,
  ) {
    this.client = new Ollama({ host });
    this.env = {
      ...process.env,
      HOME: home,
      OLLAMA_MODELS: join(home, 'models'),
      OLLAMA_HOST: host,
      OLLAMA_NO_CLOUD: '1',
    };
  }

  static async start(port?: number): Promise<OwnOllama> {
    const ollama = new OwnOllama(await ensureOllama(), `127.0.0.1:${port ?? (await freePort())}`);
    await ollama.restart();
    return ollama;
  }

  /** Starts the server on the same port as before. */
  async restart(): Promise<void> {
    await this.kill();
    mkdirSync(home, { recursive: true });
    // A process group of its own, so that killing it takes its model runners along.
    const server = spawn(this.program, ['serve'], {
      env: this.env,
      detached: true,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    this.server = server;
    process.once('exit', this.killOnExit);
    for (const signal of SIGNALS) process.once(signal, exit);
    await new Promise<void>((resolve, reject) => {
      let log = '';
      server.stderr.on('data', (chunk) => {
        log = (log + String(chunk)).slice(-4000);
        if (log.includes('Listening on')) resolve();
      });
      server.once('error', reject);
      server.once('exit', () => reject(new Error(`Ollama did not start: ${log.trim().split('\n').at(-1)}`)));
    });
    await this.client.list();
  }

  /** No warning and no goodbye, as in a crash. */
  async kill(): Promise<void> {
    const { server } = this;
    if (!server) return;
    const exited = server.exitCode === null && server.signalCode === null ? once(server, 'exit') : null;
    this.killGroup();
    this.server = null;
    process.off('exit', this.killOnExit);
    for (const signal of SIGNALS) process.off(signal, exit);
    await exited;
  }

  /** Downloads and imports one of the pinned models, unless it is there already. */
  async ensureModel(name: string): Promise<void> {
    const { models } = await this.client.list();
    if (models.some((model) => model.name === name)) return;
    const pinned = PINNED_MODELS[name];
    if (!pinned) throw new Error(`${name} is not one of ${Object.keys(PINNED_MODELS).join(', ')}`);

    console.error(`Fetching ${pinned.repository} as ${name}`);
    const folder = cachePath('ollama', 'downloads', pinned.commit);
    await downloadWeights(pinned, folder);
    const create = (as: string, from: string, ...flags: string[]) => {
      writeFileSync(join(folder, 'Modelfile'), modelfile(from, pinned));
      const options = { cwd: folder, env: this.env, maxBuffer: Infinity };
      return promisify(execFile)(this.program, ['create', as, ...flags], options);
    };
    if (pinned.architecture) {
      const model = `${name}-as-llama`;
      disguiseAsLlama(folder);
      await create(model, '.', '--quantize', pinned.quantisation);
      const [, converted = ''] = /^FROM (.*)$/m.exec((await this.client.show({ model })).modelfile) ?? [];
      await relabel(converted, join(folder, 'model.gguf'), pinned.architecture);
      await create(name, './model.gguf');
      await this.client.delete({ model });
    } else await create(name, '.', '--quantize', pinned.quantisation);
    rmSync(folder, { recursive: true });
  }

  /** The same weights on one thread. Threads spin while they wait for each other, so on a busy machine one is fastest. */
  async onOneThread(name: string): Promise<string> {
    const model = `${name}-one-thread`;
    await this.client.create({ model, from: name, parameters: { num_thread: 1 } });
    return model;
  }

  private killGroup(): void {
    try {
      if (this.server?.pid) process.kill(-this.server.pid, 'SIGKILL');
    } catch {
      // Windows has no process groups, and elsewhere the group may be gone already.
      this.server?.kill('SIGKILL');
    }
  }
}
