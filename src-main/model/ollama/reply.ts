import type { Logprob } from 'ollama/browser';
import { Fault } from '../fault';
import type { Question } from '../question';

const THOUGHT_OPENS = /^\s*(?:<think(?:ing)?>|\[THINK\])/i;
/** Some templates open the block themselves, so a reply may hold only its end. */
const THOUGHT = /^(?!\s*\{)[^]*?(?:<\/think(?:ing)?>|\[\/THINK\])/i;
const FENCED = /^[^`{]*```(?:json)?([^]*)```[^`]*$/i;

export const opensWithThought = (text: string): boolean => THOUGHT_OPENS.test(text);

export const isOpenThought = (text: string): boolean => opensWithThought(text) && !THOUGHT.test(text);

/** Where a server drops `format`, the JSON can come after a think block or in a code fence. */
export function valueIn<T>(text: string, { field, schema }: Question<T>): T {
  const said = text.replace(THOUGHT, '');
  try {
    return schema.parse((JSON.parse(FENCED.exec(said)?.[1] ?? said) as Record<string, unknown>)[field]);
  } catch {
    throw new Fault('garbled', 'the reply does not fit its schema');
  }
}

/** A token without the JSON that it may share with its word, as in `":"Yes`. */
const wordOf = (token: string): string => /[\p{L}\p{N}]+/u.exec(token)?.[0] ?? '';

/** The probabilities of the words that could have begun the field's value. */
export function oddsIn(tokens: readonly Logprob[], field: string): Map<string, number> {
  // The last mention, since a thought may rehearse the answer.
  const key = `"${field}"`;
  const spelt = tokens.map(({ token }) => token).join('');
  const start = spelt.includes(key) ? spelt.lastIndexOf(key) + key.length : 0;
  let end = 0;
  const first = tokens.find(({ token }) => (end += token.length) > start && wordOf(token.slice(start - end)));

  const odds = new Map<string, number>();
  for (const { token, logprob } of first?.top_logprobs ?? []) {
    const word = wordOf(token);
    if (word && Number.isFinite(logprob))
      odds.set(word, (odds.get(word) ?? 0) + Math.exp(Math.min(0, logprob)));
  }
  return odds;
}
