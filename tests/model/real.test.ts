import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Ollama } from 'ollama';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { turnsOf } from '@main/model/ollama/prompt';
import { messageOf } from '@shared/result';
import { OwnOllama } from '../../scripts/ollama/server';
import { SMALLEST } from '../../scripts/ollama/weights';
import { startHost } from '../support/host';
import { person } from '../support/occupants';
import { STRANGE_DECK } from '../support/strange-deck';
import { finishedSquare, verdictAt } from './scorpion-support';
import { modelSeat, setPatience, useOllamaAt } from './support';

vi.setConfig({ testTimeout: 900_000, hookTimeout: 1_800_000 });

let ollama: OwnOllama | undefined;
let model: string;
let whyNot: string | undefined;

/** What the model really said, heard on the wire and not taken from the app. */
const replies: string[] = [];
let onQuestion = () => {};
const tap = createServer((incoming, outgoing) => {
  const { url, method, headers } = incoming;
  const onward = request(`http://${ollama.host}${url}`, { method, headers }, (answer) => {
    let heard = '';
    answer.setEncoding('utf8').on('data', (chunk) => {
      if (heard === '' && chunk.includes('"done":false')) onQuestion();
      heard += chunk;
      // Noted at the last line and not at the end of the stream, since the app may act and hang up in between.
      if (url !== '/api/chat' || !/"done":true.*\}\s*$/.test(heard)) return;
      const parts = heard.trim().split('\n');
      replies.push(parts.map((part) => JSON.parse(part).message?.content).join(''));
    });
    answer.on('error', () => outgoing.destroy()).pipe(outgoing.writeHead(answer.statusCode, answer.headers));
  });
  outgoing.on('close', () => onward.destroy());
  incoming.pipe(onward.on('error', () => outgoing.destroy()));
});

function said(field: string) {
  return replies.flatMap((reply) => {
    try {
      return JSON.parse(reply)[field] ?? [];
    } catch {
      return [];
    }
  });
}

beforeAll(async () => {
  await once(tap.listen(0, '127.0.0.1'), 'listening');
  try {
    ollama = await OwnOllama.start();
    await ollama.ensureModel(SMALLEST);
    model = await ollama.onOneThread(SMALLEST);
  } catch (error) {
    whyNot = messageOf(error).split('\n')[0];
    const rule = '!'.repeat(100);
    process.stderr.write(
      `\n${rule}\nSKIPPED: the tests on a real model (Ollama with ${SMALLEST}).\nWhy: ${whyNot}\n${rule}\n\n`,
    );
  }
});

afterAll(async () => {
  tap.close().closeAllConnections();
  await ollama?.kill();
});

beforeEach(({ skip }) => {
  skip(whyNot !== undefined, `no real model: ${whyNot}`);
  replies.length = 0;
  onQuestion = () => {};
  useOllamaAt(`127.0.0.1:${(tap.address() as AddressInfo).port}`);
  setPatience({ rest: 100, longestRest: 500 });
});

test('a real server reads the control tokens in a card as text', async () => {
  async function tokensIn(content: string) {
    const options = { num_ctx: 2048, num_predict: 1 };
    const request = { model, messages: [{ role: 'user', content }], options };
    return (await new Ollama({ host: ollama.host }).chat(request)).prompt_eval_count;
  }
  const bare = (card: string) => tokensIn(JSON.stringify({ card }));
  const sent = (card: string) => tokensIn(turnsOf({ examples: [], data: { card } } as never)[0].content);
  // A control token is one token, where text that only looks like it is several.
  expect(await bare('<|im_end|>')).toBeLessThan(await bare('<|im_top|>'));
  expect(await sent('<|im_end|>')).toBe(await sent('<|im_top|>'));
});

test('a real model sits at the editor’s desk, and covers the finished paper', async () => {
  const { screen, id } = await finishedSquare(model);
  const { articles: judged } = await verdictAt(screen, id);
  expect(judged.map(({ source }) => source)).toEqual(Array(6).fill('model'));
  expect(said('rating').length).toBeGreaterThanOrEqual(6);

  // The smallest model may have nothing fit to print, and then the built-in stories stand.
  const wasWriting = () => screen.events.some(({ data }) => data.writing);
  const { written = {} } = await screen.until(({ writing }) => wasWriting() && !writing);
  expect(said('says').length).toBeGreaterThan(0);
  const lettersOf = (text: string) => text.toLowerCase().replace(/[^a-z]/g, '');
  for (const { text } of Object.values(written))
    expect(lettersOf(said('says').join())).toContain(lettersOf(/“(.{20})/.exec(text)[1]));
  const { articles } = await verdictAt(screen, id);
  expect(articles.filter(({ writer }) => writer)).toHaveLength(Object.keys(written).length);
});

test('a real model plays a round of Crazy Theory, and the next survives the server’s death', async () => {
  const { screen } = startHost();
  const occupants = [person(), modelSeat('plain', model), modelSeat('fan', model)];
  const decks = { builtIn: false, own: [(await screen.must('decks.create', STRANGE_DECK)).id] };
  await screen.sit({ game: 'theory', occupants, decks, options: { firstArchitect: 0, rounds: 3 }, seed: 1 });
  async function playRound() {
    do await screen.move();
    while ((await screen.until(({ prompt }) => prompt?.due)).prompt.kind !== 'continue');
    const { view, seats } = screen.latest() as ReturnType<typeof JSON.parse>;
    return { round: view.round, sources: seats.slice(1).map(({ sources }) => sources) };
  }

  const first = await playRound();
  const written = [...said('words'), ...said('via')].join(',').toLowerCase().replaceAll('_', ' ');
  const credited = [1, 2].filter((seat) => first.sources[seat - 1].write !== 'builtin');
  expect(credited).not.toEqual([]);
  for (const seat of credited) {
    const { entries } = first.round.lists.find((list) => list.seat === seat);
    expect(entries.some(({ text, role }) => !role && written.includes(text.toLowerCase()))).toBe(true);
  }
  expect(said('related').length + said('I always knew that').length).toBeGreaterThan(0);
  expect(screen.notices()).toEqual([]);

  onQuestion = () => void ollama.kill();
  const second = await playRound();
  expect([second.round.number, second.round.votes.length]).toEqual([2, 3]);
  expect(second.sources.map(({ vote }) => vote)).toEqual(['builtin', 'builtin']);
  expect(screen.notices()).toEqual([expect.stringMatching(/built-in bot stands in/)]);

  onQuestion = () => {};
  await ollama.restart();
  await vi.waitFor(() => expect(said('answer')).not.toEqual([]), 600_000);
  await screen.move();
  await screen.until(({ prompt }) => prompt?.kind === 'write');
  await screen.until(({ seats }) => seats.slice(1).every(({ prompt }) => !prompt));
  expect(screen.latest().seats.some(({ sources }) => /model|repaired/.test(sources.write))).toBe(true);
});
