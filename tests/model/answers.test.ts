import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { Fault } from '@main/model/fault';
import { vet } from '@main/model/ollama/catalogue';
import { complete } from '@main/model/ollama/complete';
import { shares, type Question } from '@main/model/question';
import { CONTROL_TOKENS } from './control-tokens';
import { startFake } from './support';

const YES_OR_NO: Question<string> = {
  system: 'Is it an animal?',
  examples: [[{ card: 'Cat' }, 'Yes']],
  data: { card: 'Dog' },
  field: 'is',
  format: { type: 'string', enum: ['Yes', 'No'] },
  schema: z.enum(['Yes', 'No']),
  maxTokens: 10,
  temperature: 0,
  seed: 0,
  weighed: true,
};

const stream = (parts: object[], done_reason = 'stop') =>
  [...parts, { done: true, done_reason, message: {} }].map((part) => `${JSON.stringify(part)}\n`).join('');
const saying = (content: string, thinking?: string) => ({ message: { content, thinking } });

async function start(traits = {}) {
  const fake = await startFake();
  fake.models = [{ name: 'tiny:latest', ...traits }];
  fake.answerAll = () => 'Yes';
  const deadline = new AbortController();
  const { signal } = deadline;
  const ask = async (changes = {}) =>
    complete(await vet(`http://${fake.host}`, 'tiny', signal), { ...YES_OR_NO, ...changes }, signal);
  return { fake, ask, deadline };
}

test.each([
  '```json\n{"is": "No"}\n```',
  'Here you are:\n```\n{"is":"No"}\n```\nAnything else?',
  '<think>Perhaps {"is":"Yes"}?</think>\n\n{"is":"No"}',
  'Perhaps ```{"is":"Yes"}```</think>```JSON\n{"is":"No"}```',
  '[THINK]Hm.[/THINK]{"is":"No"}',
  '{"is":"No","aside":"</think> ```"}',
])('reads %j', async (text) => {
  const { fake, ask } = await start();
  fake.fault = (response) => response.end(stream([saying(text)]));
  expect((await ask()).value).toBe('No');
});

test.each([
  [['{"', 'is', '":"', 'Yes', '"}'], 3],
  [['{', '\n', ' "is', '":', ' "Yes', '"', '}'], 4],
  [['{"is":"Yes', '"}'], 0],
  [['<think>', '"is"', 'No', '</think>', '{"is"', ':"', 'Y', 'es"}'], 6],
])('takes the odds of %j from token %i', async (tokens, deciding) => {
  const { fake, ask } = await start();
  const odds = { Yes: 0.3, ' yes': 0.1, '"Y': 0.2, No: 0.2, Maybe: 0.15, '\n': 0.05 };
  const top_logprobs = Object.entries(odds).map(([token, share]) => ({ token, logprob: Math.log(share) }));
  const parts = tokens.map((token, index) => ({
    ...saying(token),
    logprobs: [{ token, top_logprobs: index === deciding ? top_logprobs : [{ token: 'No', logprob: 0 }] }],
  }));
  fake.fault = (response) => response.end(stream(parts));
  expect(shares(await ask(), ['Yes', 'No'])).toEqual([expect.closeTo(0.75), expect.closeTo(0.25)]);
});

test('with no odds the answer has all the belief, and a token that fits two options counts for neither', async () => {
  expect(shares(await (await start()).ask(), ['No', 'Yes'])).toEqual([0, 1]);
  const odds = new Map(Object.entries({ N: 0.8, No: 0.15, Nev: 0.05 }));
  expect(shares({ value: 'No', odds }, ['No', 'Never'])).toEqual([
    expect.closeTo(0.75),
    expect.closeTo(0.25),
  ]);
});

test('an object inside an answer is closed, with every property required', async () => {
  const { fake, ask } = await start();
  const properties = { fits: { type: 'boolean' } };
  await ask({ format: { type: 'array', items: { type: 'object', properties }, minItems: 1, maxItems: 1 } });
  expect(fake.questions[0].format.properties.is.items).toEqual({
    type: 'object',
    properties,
    required: ['fits'],
    additionalProperties: false,
  });
});

test.each([[[]], [['thinking']]])('control tokens in a card stay text (%j)', async (more) => {
  const { fake, ask } = await start({ capabilities: ['completion', ...more] });
  const data = { [CONTROL_TOKENS[0]]: CONTROL_TOKENS, quoted: 'a \\"<s>\\' };
  let heard;
  fake.answerAll = (given) => ((heard = given), 'Yes');
  await ask({ data, examples: [[data, CONTROL_TOKENS.join('')]] });
  const { prompt, messages } = fake.questions[0];
  const sent = prompt ?? messages.map(({ content }) => content).join('');
  expect(CONTROL_TOKENS.filter((token) => sent.includes(token))).toEqual([]);
  expect(heard).toEqual(data);
});

test('gpt-oss is asked by chat to think little, with room to do so', async () => {
  const { fake, ask } = await start({ capabilities: ['completion', 'thinking'], family: 'gptoss' });
  fake.fault = (response) => response.end(stream([saying('', 'A dog is.'), saying('{"is":"Yes"}')]));
  expect((await ask()).value).toBe('Yes');
  expect(fake.questions).toMatchObject([{ think: 'low', messages: { length: 4 } }]);
  expect(fake.questions[0].options.num_predict).toBeGreaterThan(500);
});

test.each([
  ['thinks its budget away', ['thinking'], stream([{ response: '', thinking: 'Hm' }], 'length'), true],
  ['says nothing at all', ['thinking'], stream([]), true],
  ['thinks in its reply', [], stream([saying('<think>Hm')], 'length'), false],
])('a model that %s is given room to think from then on', async (_, more, cramped, think) => {
  const { fake, ask } = await start({ capabilities: ['completion', ...more], digest: _ });
  fake.fault = (response) =>
    response.end(
      fake.questions.at(-1).options.num_predict > 500 ? stream([saying('{"is":"Yes"}')]) : cramped,
    );
  expect([(await ask()).value, (await ask()).value]).toEqual(['Yes', 'Yes']);
  expect(fake.questions.map((question) => question.think)).toEqual([false, think, think]);
});

test('a model that thinks for ever is marked with that reason', async () => {
  const { fake, ask } = await start({ capabilities: ['completion', 'thinking'], digest: 'endless' });
  fake.fault = (response) => response.end(stream([saying('', 'Wait, but')], 'length'));
  await expect(ask()).rejects.toMatchObject({ kind: 'thinking' });
});

test.each([
  ['thinking', saying('', 'Wait, but')],
  ['thinking', saying('<think>Wait, but')],
  ['slow', saying('{"is', 'A dog is.')],
])('when time runs out, the fault is %s after %j', async (kind, part) => {
  const { fake, ask, deadline } = await start();
  fake.fault = (response) => response.write(`${JSON.stringify(part)}\n`);
  // Time is up as soon as the client has read that line.
  const { parse } = JSON;
  const reading = vi.spyOn(JSON, 'parse').mockImplementation((text) => {
    if (text === JSON.stringify(part)) deadline.abort(new Fault('slow'));
    return parse(text);
  });
  onTestFinished(() => reading.mockRestore());
  await expect(ask()).rejects.toMatchObject({ kind });
});
