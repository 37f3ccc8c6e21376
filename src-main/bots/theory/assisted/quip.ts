import { z } from 'zod';
import type { Seat } from '@shared/games/types';
import type { Ask } from '../../../model/question';
import { mentions, usableProse } from '../../assisted/prose';
import { strays } from './prose-checks';
import type { Pair } from './study';

/** The field's name is the only text that a model is made to write, so it serves as the start of the sentence. */
const OPENING = 'I always knew that';
const LONGEST = 110;
const PROPS = ['feet', 'wedding', 'snail', 'post office'];
/** A fresh start, which would not follow "that". */
const RESTART = /^\W|^(?:i always|that|why|what|who|how|because|and|but)\b/i;
/** It says that there is no link, which is no way to praise one. */
const DENIAL = /\b(?:different|unrelated|nothing to do|no connection|not related)\b/i;

/** The first sentence, ready to follow "that", if it is about both ends of the step. */
export function usableQuip(written: string, pair: Pair): string | null {
  const text = usableProse(written, pair, LONGEST)?.text.split(/(?<=\w{3}[.!?]) /)[0];
  if (!text || RESTART.test(text) || DENIAL.test(text) || text.endsWith('?')) return null;
  if (!pair.every((end) => mentions(text, end)) || strays(text, PROPS, pair)) return null;
  return text.replace(/^(?:An?|The) /, (article) => article.toLowerCase());
}

async function secretOf(ask: Ask, pair: Pair, voice: Seat): Promise<string | null> {
  const answer = await ask({
    system: 'Finish the sentence with a silly secret about both things, in under ten words.',
    examples: [
      [['Cold feet', 'A wedding'], 'weddings were invented to warm cold feet.'],
      [['A snail', 'Post office'], 'the post office is run by snails.'],
    ],
    data: pair,
    field: OPENING,
    format: { type: 'string', minLength: 15, maxLength: LONGEST },
    schema: z.string(),
    maxTokens: 60,
    temperature: 0.3,
    seed: voice + 2,
  });
  return answer && usableQuip(answer.value, pair);
}

/** A secret behind the first step that yields one. Each `voice` gets its own; with none, every seat asks the same. */
export async function quipOn(ask: Ask, steps: Pair[], voice: Seat = -1): Promise<string | null> {
  for (const pair of steps) {
    const secret = await secretOf(ask, pair, voice);
    if (secret) return secret;
  }
  return null;
}
