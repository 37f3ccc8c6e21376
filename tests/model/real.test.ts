import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { messageOf } from '@shared/result';
import { OwnOllama } from '../../scripts/ollama/server';
import { SMALLEST } from '../../scripts/ollama/weights';
import { startHost } from '../support/host';
import { person } from '../support/occupants';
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

test('a real model plays Scorpion turns, tells a story and sits at the editor’s desk', async () => {
  const { screen } = startHost();
  const id = await screen.sit({
    game: 'scorpion',
    occupants: [person(), modelSeat('tabloid', model)],
    options: { size: 6 },
    seed: 1,
  });
  const myTurn = () => screen.until(({ prompt }) => prompt?.due) as Promise<ReturnType<typeof JSON.parse>>;
  const placedBy = new Set();
  let story: string | undefined;

  // The smallest model sometimes wanders off the subject and is overruled, so play goes on until a story stands.
  while (!story || !placedBy.has('model') || said('choice').length < 2) {
    const { view, seats } = await myTurn();
    placedBy.add(seats[1].sources.place);
    const untold = !story && view.headlines.find((headline) => headline.author === 1 && !headline.story);
    if (!untold) {
      expect(view.grid.length, 'the square filled up with nothing of the model’s in it').toBeLessThan(32);
      await screen.move();
      continue;
    }
    await screen.act({ type: 'ask', headline: untold.id });
    const told = await myTurn();
    if (told.seats[1].sources.story !== 'builtin')
      story = told.view.headlines.find(({ id }) => id === untold.id).story.text;
  }
  expect(said('story').at(-1).replace(/\s+/g, ' ')).toContain(story.slice(0, 15));

  await screen.must('settings.change', { judgeModel: model });
  const question = { topic: 'rate', headlines: [['Gopher', 'Sues', 'Dennis Rodman']] };
  const { ratings } = await screen.must('table.advise', { id, viewer: 0, question });
  expect([ratings[0].source, said('rating').length]).toEqual(['model', 1]);
});

test('a real model plays a round of Crazy Theory, and the next survives the server’s death', async () => {
  const { screen } = startHost();
  const occupants = [person(), modelSeat('plain', model), modelSeat('fan', model)];
  await screen.sit({ game: 'theory', occupants, options: { firstArchitect: 0 }, seed: 1 });
  async function playRound() {
    do await screen.move();
    while ((await screen.until(({ prompt }) => prompt?.due)).prompt.kind !== 'continue');
    const { view, seats } = screen.latest() as ReturnType<typeof JSON.parse>;
    return { round: view.round, sources: seats.slice(1).map(({ sources }) => sources) };
  }

  const first = await playRound();
  const written = said('words').join(',').toLowerCase().replaceAll('_', ' ');
  const credited = [1, 2].filter((seat) => first.sources[seat - 1].write !== 'builtin');
  expect(credited).not.toEqual([]);
  for (const seat of credited) {
    const { entries } = first.round.lists.find((list) => list.seat === seat);
    expect(entries.some(({ text, role }) => !role && written.includes(text.toLowerCase()))).toBe(true);
  }
  expect(said('choice').length + said('reason').length).toBeGreaterThan(0);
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
