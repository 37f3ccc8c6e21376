import { createHash } from 'node:crypto';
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

export const digestOf = (name: string) => createHash('sha256').update(name).digest('hex');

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
  /** A model's digest follows from its name unless one is given. */
  models: {
    name: string;
    size?: number;
    digest?: string;
    family?: string;
    capabilities?: string[];
    remote_host?: string;
  }[] = [{ name: 'tiny:latest', size: 270e6 }];
  readonly loaded = new Set<string>();
  readonly requests: { path: string; body: ReturnType<typeof JSON.parse> }[] = [];
  /** Replaces the reply to every question. */
  fault: ((response: ServerResponse) => unknown) | null = null;
  /** By the field that is asked for; each gets the question's data and the field's format. */
  answers: Record<string, (data, format) => unknown> = {
    words: () => LEGS[this.legs++ % LEGS.length],
    via: () => ['Ocean', 'Ship'],
    related: (pair) => (/Elvis|Grand slam|Rain check|Gravel/.test(pair.join()) ? 'No' : 'Yes'),
    'I always knew that': ([from, to]) => `spies pay ${from} to cover for ${to}.`,
    news: ({ accused, evidence }) => `Papers link ${accused} to ${evidence.join(' and ')}. A spokesman hid.`,
    story: ({ headline }) => `Witnesses confirm it: ${headline}. Nobody was hurt.`,
    says: ({ start, use }) => `${start} kindly ${use} first.`,
    article: ({ headline, witness }) => `${headline}, says ${witness}.`,
    rating: () => 5,
    answer: () => 2,
    meaning: () => 'a holiday',
    typical: () => 'Yes',
    things: () => ['Tent', 'Campsite', 'Beach'],
  };
  /** Answers every field, in place of `answers`. */
  answerAll: ((data, format, body) => unknown) | null = null;
  /** The probabilities of an answer's first token, for a question that asks for them. */
  odds: Record<string, number> | ((data, field: string) => Record<string, number> | null) | null = null;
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
      return reply({
        models: this.models.map(({ capabilities, family, ...model }) => ({
          digest: digestOf(model.name),
          ...model,
        })),
      });
    if (path === '/api/ps') return reply({ models: [...this.loaded].map((name) => ({ name })) });
    if (path === '/api/pull') return (this.pulling = response);

    const model = this.models.find(({ name }) => name === body.model || name === `${body.model}:latest`);
    if (!model) return refuse(response, 404, `model '${body.model}' not found`);
    if (path === '/api/show')
      return reply({ capabilities: model.capabilities ?? ['completion'], details: { family: model.family } });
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
    const value = (this.answerAll ?? this.answers[field])(data, body.format.properties[field], body);
    const [opening, rest] = [`{"${field}":`, `${JSON.stringify(value)}}`];
    if (body.prompt) return response.end(line({ response: opening + rest, done: true, done_reason: 'stop' }));
    const odds = body.logprobs && (typeof this.odds === 'function' ? this.odds(data, field) : this.odds);
    const top_logprobs = Object.entries<number>(odds || {}).map(([token, share]) => ({
      token,
      logprob: Math.log(share),
    }));
    const piece = (token: string, others = []) =>
      say(token, odds ? { logprobs: [{ token, logprob: 0, top_logprobs: others }] } : {});
    // In two writes, so that a second question at the same time would be seen.
    response.write(piece(opening), () => response.end(piece(rest, top_logprobs) + ending()));
  }
}
