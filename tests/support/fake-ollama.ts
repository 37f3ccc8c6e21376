import { EventEmitter, once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

const line = (value: object) => `${JSON.stringify(value)}\n`;
const say = (content: string, rest = {}) =>
  line({ message: { role: 'assistant', content }, done: false, ...rest });
const ending = (done_reason = 'stop') => say('', { done: true, done_reason });
const refuse = (response: ServerResponse, status: number, error: string) =>
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error }));

/** The ways in which a real server's reply to a question goes wrong. */
export const FAULTS = {
  'a hang before the headers': () => {},
  'a hang after the headers': (response) => response.write(say('{"')),
  'a cut connection': (response) => response.write(say('{"'), () => response.destroy()),
  'a stream that ends early': (response) => response.end(say('{"')),
  'an error in the stream': (response) => response.end(say('{"') + line({ error: 'the runner has stopped' })),
  'broken JSON': (response) => response.end(say('Certainly! Here is: {oops') + ending()),
  'truncated JSON': (response) => response.end(say('{"words": ["Sea", "Sa') + ending('length')),
  'JSON of another shape': (response) => response.end(say('{"type":"vote","for":0}') + ending()),
  'an empty reply': (response) => response.end(ending()),
  'an empty body': (response) => response.end(),
  'an endless reply': (response) => response.write(say('la '.repeat(10_000))),
  'status 500': (response) => response.writeHead(500).end('<h1>Oh dear</h1>'),
  'status 503': (response) => refuse(response, 503, 'server busy'),
} satisfies Record<string, (response: ServerResponse) => unknown>;

const LEGS = [
  ['Ocean', 'Ship', 'Pirate'],
  ['Garden', 'Flower', 'Honey'],
  ['Winter', 'Snow', 'Sledge'],
];

/** A stand-in for Ollama on loopback. It answers every question well until told otherwise. */
export class FakeOllama extends EventEmitter {
  models: { name: string; size?: number; capabilities?: string[]; remote_host?: string }[] = [
    { name: 'tiny:latest', size: 270e6 },
  ];
  readonly loaded = new Set<string>();
  readonly requests: { path: string; body: ReturnType<typeof JSON.parse> }[] = [];
  /** Replaces the reply to every question. */
  fault: ((response: ServerResponse) => unknown) | null = null;
  /** By the field that is asked for; each gets the question's data. */
  answers: Record<string, (data) => unknown> = {
    words: () => LEGS[this.legs++ % LEGS.length],
    choice: ({ options }) => Object.keys(options).length,
    reason: ({ chain }) => `The leap from ${chain.split(', ').slice(0, 2).join(' to ')} delighted me.`,
    story: ({ headline }) => `Witnesses confirm it: ${headline}. Nobody was hurt.`,
    rating: () => 5,
    answer: () => 2,
  };
  /** The probabilities of the first digit, for a question that asks for them. */
  odds: Record<string, number> | null = null;
  /** Loading a model waits for this. */
  loading: Promise<unknown> = Promise.resolve();
  /** The open download, which the test feeds with `report`. */
  pulling: ServerResponse | null = null;
  /** Requests that are neither answered nor hung up on, and the most questions that have been so at once. */
  open = 0;
  mostAtOnce = 0;
  port = 0;

  private legs = 0;
  private answering = 0;
  private readonly server = createServer(async (request, response) => {
    const body = request.method === 'POST' ? await json(request).catch(() => ({})) : {};
    if (response.destroyed) return;
    this.requests.push({ path: request.url, body });
    this.open++;
    response.on('close', () => {
      this.open--;
      this.emit('change');
    });
    this.route(request.url, body, response);
    this.emit('change');
  });

  get host() {
    return `127.0.0.1:${this.port}`;
  }

  get questions() {
    return this.requests.filter(({ body }) => body.format).map(({ body }) => body);
  }

  /** After `stop`, this listens on the same port again. */
  async start() {
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    this.port = (this.server.address() as AddressInfo).port;
    return this;
  }

  async stop() {
    if (!this.server.listening) return;
    this.loaded.clear();
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }

  async until(isSo: () => unknown) {
    while (!isSo()) await once(this, 'change');
  }

  report(progress: object) {
    this.pulling.write(line(progress));
  }

  private route(path: string, body, response: ServerResponse) {
    const reply = (value: object) => response.end(JSON.stringify(value));
    if (path === '/api/tags')
      return reply({ models: this.models.map(({ capabilities, ...model }) => model) });
    if (path === '/api/ps') return reply({ models: [...this.loaded].map((name) => ({ name })) });
    if (path === '/api/pull') return (this.pulling = response);

    const model = this.models.find(({ name }) => name === body.model || name === `${body.model}:latest`);
    if (!model) return refuse(response, 404, `model '${body.model}' not found`);
    if (path === '/api/show') return reply({ capabilities: model.capabilities ?? ['completion'] });
    if (body.format) return this.answer(body, response);
    void this.loading.then(() => {
      if (response.destroyed) return;
      this.loaded.add(model.name);
      reply({ done: true, done_reason: 'load' });
    });
  }

  private answer(body, response: ServerResponse) {
    this.mostAtOnce = Math.max(this.mostAtOnce, ++this.answering);
    response.on('close', () => this.answering--);
    if (this.fault) return this.fault(response);

    const [field] = body.format.required;
    const data = JSON.parse(body.prompt?.split('\n').at(-1) ?? body.messages.at(-1).content);
    const text = JSON.stringify({ [field]: this.answers[field](data) });
    if (body.prompt) return response.end(line({ response: text, done: true, done_reason: 'stop' }));
    const top_logprobs = Object.entries(this.odds ?? {}).map(([token, odds]) => ({
      token,
      logprob: Math.log(odds),
    }));
    const weighed = this.odds && body.logprobs && { logprobs: [{ ...top_logprobs[0], top_logprobs }] };
    // In two writes, so that a second question at the same time would be seen.
    response.write(say(text.slice(0, 5)), () => response.end(say(text.slice(5), weighed || {}) + ending()));
  }
}
