import type { Message, Ollama } from 'ollama/browser';
import { Fault } from '../fault';
import type { Answer, Question } from '../question';
import { call } from './call';
import type { Vetted } from './catalogue';

/** The same in every request, since a change makes Ollama load the model again. */
const CONTEXT_TOKENS = 2048;
const KEEP_ALIVE = '20m';
const MAX_REPLY_LENGTH = 20_000;

export async function load({ address, name }: Vetted, signal: AbortSignal): Promise<void> {
  const request = { model: name, messages: [], keep_alive: KEEP_ALIVE, options: { num_ctx: CONTEXT_TOKENS } };
  await call(address, signal, (client) => client.chat(request));
}

function start<T>(client: Ollama, { name, thinks }: Vetted, question: Question<T>) {
  const { system, field, format, temperature, seed, maxTokens, weighed } = question;
  const request = {
    model: name,
    stream: true as const,
    think: false,
    keep_alive: KEEP_ALIVE,
    format: {
      type: 'object',
      properties: { [field]: format },
      required: [field],
      additionalProperties: false,
    },
    options: { num_ctx: CONTEXT_TOKENS, num_predict: maxTokens, temperature, seed },
    ...(weighed && { logprobs: true, top_logprobs: 10 }),
  };
  const turns: Message[] = [
    ...question.examples.flatMap(([prompt, answer]) => [
      { role: 'user', content: JSON.stringify(prompt) },
      { role: 'assistant', content: JSON.stringify({ [field]: answer }) },
    ]),
    { role: 'user', content: JSON.stringify(question.data) },
  ];
  // Small models follow examples best as turns of a chat, but with thinking switched off `chat` can ignore `format`.
  return thinks
    ? client.generate({ ...request, system, prompt: turns.map(({ content }) => content).join('\n') })
    : client.chat({ ...request, messages: [{ role: 'system', content: system }, ...turns] });
}

function valueIn<T>(text: string, { field, schema }: Question<T>): T {
  try {
    return schema.parse((JSON.parse(text) as Record<string, unknown>)[field]);
  } catch {
    throw new Fault('garbled', 'the reply does not fit its schema');
  }
}

/** One question, one checked answer. Abort the signal afterwards: only that stops a reply that was left unread. */
export function complete<T>(model: Vetted, question: Question<T>, signal: AbortSignal): Promise<Answer<T>> {
  return call(model.address, signal, async (client) => {
    let text = '';
    let ending = '';
    const odds = new Map<string, number>();
    for await (const part of await start(client, model, question)) {
      text += ('message' in part ? part.message.content : part.response) ?? '';
      ending = part.done_reason;
      if (text.length > MAX_REPLY_LENGTH) break;
      const digit = odds.size === 0 && part.logprobs?.find(({ token }) => /^\s*\d$/.test(token));
      for (const { token, logprob } of (digit && digit.top_logprobs) || [])
        odds.set(token.trim(), (odds.get(token.trim()) ?? 0) + Math.exp(logprob));
    }
    // A reply that ran out of tokens still has status 200.
    if (ending !== 'stop') throw new Fault('garbled', `the reply ended with "${ending}"`);
    return { value: valueIn(text, question), odds };
  });
}
