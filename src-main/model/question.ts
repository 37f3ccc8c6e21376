import type { z } from 'zod';

/**
 * The part of JSON Schema that Ollama enforces safely. It is written by hand, not derived from zod, because
 * `pattern` crashes the server and a library may emit it unasked. `maxLength` must stay under 2000.
 */
export type Format =
  | { type: 'string'; minLength: number; maxLength: number }
  | { type: 'integer'; minimum: number; maximum: number }
  | { type: 'array'; items: Format; minItems: number; maxItems: number };

/** One small job for a model, whose answer is a JSON object with one field. */
export interface Question<T> {
  /** Always our own words, and the same for every seat, so that Ollama can reuse its work on them. */
  system: string;
  examples: [data: object, answer: T][];
  /** Cards' and players' words go only here, and reach the model as JSON. */
  data: object;
  field: string;
  format: Format;
  /** Checks the field, since nothing guarantees that `format` was honoured. */
  schema: z.ZodType<T>;
  maxTokens: number;
  temperature: number;
  seed: number;
  /** Asks for `odds`. */
  weighed?: boolean;
}

export interface Answer<T> {
  value: T;
  /** The model's probabilities for what stood in place of the answer's first digit. Older servers give none. */
  odds: Map<string, number>;
}

/** Null where the model gave no usable answer in time. It rejects only when the answer is no longer wanted. */
export type Ask = <T>(question: Question<T>) => Promise<Answer<T> | null>;

/** Ollama cuts an overlong prompt without a word, so long texts are cut here. */
export const clipped = (text: string, length: number): string => [...text].slice(0, length).join('');
