import { z } from 'zod';
import { at, sum } from '@shared/lists';

/**
 * The part of JSON Schema that Ollama enforces safely. It is written by hand, not derived from zod, because
 * `pattern` crashes the server and a library may emit it unasked. `maxLength` must stay under 2000.
 */
export type Format =
  | { type: 'string'; minLength: number; maxLength: number }
  | { type: 'string'; enum: readonly [string, ...string[]] }
  | { type: 'boolean' }
  | { type: 'integer'; minimum: number; maximum: number }
  | { type: 'array'; items: Format; minItems: number; maxItems: number }
  /** Every property is required, and is written in the order given. */
  | { type: 'object'; properties: Record<string, Format> };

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
  /** Asks for `odds`. For a short answer: a digit, a boolean, or options that differ from their first letter. */
  weighed?: boolean;
}

export interface Answer<T> {
  value: T;
  /** The model's probabilities for what stood in place of the answer's first token. Older servers give none. */
  odds: Map<string, number>;
  /** How long the server took, without any queueing in the app. */
  ms?: number;
}

/** How the model's belief divides among the options, adding up to 1. With no odds, its answer gets all of it. */
export function shares<T extends string | number | boolean>(
  { value, odds }: Answer<T>,
  options: readonly T[],
): number[] {
  const spelt = options.map((option) => String(option).toLowerCase());
  const meant = (token: string): string[] => {
    const start = token.toLowerCase();
    return spelt.includes(start) ? [start] : spelt.filter((option) => option.startsWith(start));
  };
  const weights = spelt.map((option) =>
    sum([...odds].map(([token, weight]) => (meant(token).join() === option ? weight : 0))),
  );
  const total = sum(weights);
  return total > 0 ? weights.map((weight) => weight / total) : options.map((each) => Number(each === value));
}

const VERDICTS = ['Yes', 'No'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const yesOrNo = (
  wording: Pick<Question<Verdict>, 'system' | 'examples' | 'data' | 'field'>,
): Question<Verdict> => ({
  ...wording,
  format: { type: 'string', enum: VERDICTS },
  schema: z.enum(VERDICTS),
  maxTokens: 20,
  temperature: 0,
  seed: 0,
  weighed: true,
});

/** From 0 to 1. */
export const beliefInYes = (answer: Answer<Verdict>): number => at(shares(answer, VERDICTS), 0);

/** Null where the model gave no usable answer in time. It rejects only when the answer is no longer wanted. */
export type Ask = <T>(question: Question<T>) => Promise<Answer<T> | null>;

/** Ollama cuts an overlong prompt without a word, so long texts are cut here. */
export const clipped = (text: string, length: number): string => [...text].slice(0, length).join('');
