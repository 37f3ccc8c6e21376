import type { Logprob, Ollama } from 'ollama/browser';
import { Fault } from '../fault';
import type { Answer, Question } from '../question';
import { call } from './call';
import type { Vetted } from './catalogue';
import { schemaOf, turnsOf } from './prompt';
import { isOpenThought, oddsIn, opensWithThought, valueIn } from './reply';

/** The same in every request, since a change makes Ollama load the model again. */
const CONTEXT_TOKENS = 2048;
const THINKING_TOKENS = 1024;
const KEEP_ALIVE = '20m';
const MAX_REPLY_LENGTH = 20_000;

interface Reply {
  text: string;
  thinking: string;
  ending: string;
  tokens: Logprob[];
}

/** The models that have been seen to think when told not to. */
const alwaysThinking = new Set<string>();

export async function load({ address, name }: Vetted, signal: AbortSignal): Promise<void> {
  const request = { model: name, messages: [], keep_alive: KEEP_ALIVE, options: { num_ctx: CONTEXT_TOKENS } };
  await call(address, signal, (client) => client.chat(request));
}

function start<T>(client: Ollama, model: Vetted, question: Question<T>, mayThink: boolean) {
  const { system, field, format, temperature, seed, maxTokens, weighed } = question;
  const request = {
    model: model.name,
    stream: true as const,
    // Asking a model to think is an error unless Ollama knows that it can.
    think: model.thinksByLevel ? ('low' as const) : mayThink && model.thinks,
    keep_alive: KEEP_ALIVE,
    format: schemaOf({ type: 'object', properties: { [field]: format } }),
    options: {
      num_ctx: CONTEXT_TOKENS,
      num_predict: maxTokens + (mayThink ? THINKING_TOKENS : 0),
      temperature,
      seed,
    },
    ...(weighed && { logprobs: true, top_logprobs: 10 }),
  };
  const turns = turnsOf(question);
  // Small models follow examples best as turns of a chat, but with thinking switched off `chat` can ignore `format`.
  // With thinking on it is the other way round: `generate` with `format` returns nothing.
  return model.thinks && !mayThink
    ? client.generate({ ...request, system, prompt: turns.map(({ content }) => content).join('\n') })
    : client.chat({ ...request, messages: [{ role: 'system', content: system }, ...turns] });
}

async function ask<T>(
  model: Vetted,
  question: Question<T>,
  mayThink: boolean,
  signal: AbortSignal,
): Promise<Reply> {
  const reply: Reply = { text: '', thinking: '', ending: '', tokens: [] };
  try {
    await call(model.address, signal, async (client) => {
      for await (const part of await start(client, model, question, mayThink)) {
        const said = 'message' in part ? part.message : { content: part.response, thinking: part.thinking };
        reply.text += said.content ?? '';
        reply.thinking += said.thinking ?? '';
        reply.ending = part.done_reason;
        reply.tokens.push(...(part.logprobs ?? []));
        if (reply.text.length + reply.thinking.length > MAX_REPLY_LENGTH) break;
      }
    });
  } catch (error) {
    // Without a graphics card, time runs out long before the tokens do.
    const isLate = error instanceof Fault && error.kind === 'slow';
    throw isLate && isStillThinking(reply) ? new Fault('thinking') : error;
  }
  return reply;
}

const hasThought = ({ text, thinking }: Reply): boolean => thinking !== '' || opensWithThought(text);

const isStillThinking = ({ text, thinking }: Reply): boolean =>
  (thinking !== '' && text.trim() === '') || isOpenThought(text);

/** One question, one checked answer. Abort the signal afterwards: only that stops a reply that was left unread. */
export async function complete<T>(
  model: Vetted,
  question: Question<T>,
  signal: AbortSignal,
): Promise<Answer<T>> {
  const started = performance.now();
  const key = JSON.stringify([model.name, model.digest]);
  const mayThink = model.thinksByLevel || alwaysThinking.has(key);
  let reply = await ask(model, question, mayThink, signal);

  const saidNothing = model.thinks && reply.text === '';
  if (!mayThink && (saidNothing || (hasThought(reply) && reply.ending === 'length'))) {
    alwaysThinking.add(key);
    reply = await ask(model, question, true, signal);
  }
  if (isStillThinking(reply)) throw new Fault('thinking');
  // A reply that ran out of tokens still has status 200.
  if (reply.ending !== 'stop') throw new Fault('garbled', `the reply ended with "${reply.ending}"`);
  const ms = performance.now() - started;
  return { value: valueIn(reply.text, question), odds: oddsIn(reply.tokens, question.field), ms };
}
