import { spawnSync } from 'node:child_process';
import { PassThrough, Readable } from 'node:stream';
import { text as readAll } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { serveLines } from '@main/cli/engine/serve-lines';
import { temporaryHome } from '../support/host';

/** Runs the built command, so `npm run build` comes first. */
function run(line: string, input = '') {
  const env = { ...process.env, SPARE_SEAT_HOME: temporaryHome() };
  return spawnSync(process.execPath, ['out/main/cli.js', ...line.split(' ').filter(Boolean)], {
    input,
    env,
    encoding: 'utf8',
  });
}

async function engine(...chunks: (string | Buffer)[]) {
  const output = new PassThrough();
  const replies = readAll(output);
  await serveLines(Readable.from(chunks, { objectMode: false }), output);
  output.end();
  return (await replies)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

describe('the command line', () => {
  it.each(['', 'serve', 'arena', 'engine', 'deck check', 'model check'])('has help for "%s"', (command) => {
    expect(run(`${command} --help`)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Usage: spare-seat'),
    });
  });

  it.each([
    ['', 'name a command'],
    ['play', 'unknown command'],
    ['model', 'name a model command'],
    ['model check', 'missing required argument'],
    ['model check tiny --json', 'Ollama is not answering'],
    ['serve --port many', 'whole number'],
    ['arena --game chess --seats a,b --games 1', 'generals, scorpion, theory'],
    ['arena --game generals --seats greedy,nobody --games 1', 'nobody'],
    ['arena --game theory --seats plain,plain --games 1', 'seats 3 to 12'],
    ['arena --game generals --seats greedy,greedy --games 0', 'whole number'],
    ['arena --game generals --seats greedy,greedy --games 1 --options {"wings":true}', 'wings'],
  ])('refuses "%s" in one line', (line, cause) => {
    const { status, stdout, stderr } = run(line);
    expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(cause)]);
  });
});

describe('arena', () => {
  const arena = (flags: string) => JSON.parse(run(`arena ${flags} --seed 3 --json`).stdout);

  it('counts wins in the order of --seats, and repeats with a seed', () => {
    const result = arena('--game generals --seats random,general --games 11 --nodes 300');
    expect(Object.keys(result)).toEqual(['games', 'finished', 'wins', 'draws', 'meanTurns']);
    expect(result.wins[0] + result.wins[1] + result.draws).toBe(11);
    expect(result.wins[1]).toBeGreaterThan(8);
    expect(arena('--game generals --seats random,general --games 11 --nodes 300')).toEqual(result);
  });

  it('counts a finished square for everyone', () => {
    expect(arena('--game scorpion --seats default,random --games 2')).toMatchObject({
      wins: [2, 2],
      meanTurns: 13,
    });
  });

  it('counts a round of Crazy Theory as a turn', () => {
    expect(arena('--game theory --seats default,plain,random,random --games 1')).toMatchObject({
      finished: 1,
      meanTurns: 4,
    });
  });
});

describe('engine', () => {
  const draft = '{"op":"generals.draft","offer":["KS","3H","10D"],"bot":"greedy"}';

  it('answers each line in order, and goes on after a bad one', () => {
    const lines = [
      '{oops',
      draft,
      '{"op":"generals.cheat"}',
      '[]',
      '{"op":"scorpion.judge","cards":["Gopher","Scam"]}',
    ];
    const replies = run('engine', lines.join('\r\n'))
      .stdout.trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(replies.map((reply) => reply.error?.code ?? Object.keys(reply)[0])).toEqual([
      'bad-json',
      'keep',
      'unknown-op',
      'malformed',
      'sense',
    ]);
  });

  it('refuses an endless line and serves the next', async () => {
    const [refusal, reply] = await engine(...Array(40).fill('x'.repeat(65_536)), `\n${draft}\n`);
    expect(refusal.error.code).toBe('too-long');
    expect(reply).toHaveProperty('keep');
  });

  it('gives any request a reply that is not a crash', async () => {
    const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.array(fc.string({ unit: 'binary' })));
    const op = fc.constantFrom(
      'generals.turns',
      'generals.draft',
      'generals.move',
      'theory.check',
      'theory.chain',
      'scorpion.judge',
    );
    const round = fc.oneof(junk, fc.record({ keywords: junk, accomplices: junk, culprits: junk }));
    const request = fc.record({ op, view: junk, offer: junk, round, text: junk, cards: junk });
    const lines = fc.sample(request, { seed: 1, numRuns: 400 }).map((each) => `${JSON.stringify(each)}\n`);
    const replies = await engine(...lines);
    expect(replies).toHaveLength(lines.length);
    expect(replies.filter((reply) => reply.error?.code === 'failed')).toEqual([]);
  });
});
