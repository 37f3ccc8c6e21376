import type { Format, Question } from '@main/model/question';
import { range } from '@shared/lists';
import type { Random } from '@shared/random';

const WORDS =
  `apple river window doctor paper music horse garden engine cloud dinner soldier bottle mountain letter
  shoe church money island candle tiger school bridge cheese pencil storm mirror king carpet train`.split(
    /\s+/,
  );

/** A value that fits the format, with each choice made by `below`. */
export function anyValue(format: Format, below: Random['below']) {
  const between = (least: number, most: number) => least + below(most - least + 1);
  if ('enum' in format) return format.enum[below(format.enum.length)];
  switch (format.type) {
    case 'boolean':
      return below(2) === 0;
    case 'integer':
      return between(format.minimum, format.maximum);
    case 'array':
      return range(between(format.minItems, format.maxItems)).map(() => anyValue(format.items, below));
    case 'object':
      return Object.fromEntries(
        Object.entries(format.properties).map(([name, each]) => [name, anyValue(each, below)]),
      );
    case 'string': {
      const words = range(Math.ceil(format.maxLength / 30) + Math.ceil(format.minLength / 5) - 1);
      const text = words.map(() => WORDS[below(WORDS.length)]).join(' ') || WORDS[below(WORDS.length)];
      return (words.length > 3 ? `The ${text}.` : text).slice(0, format.maxLength);
    }
  }
}

/** Odds that know nothing either, over whatever options the format has. */
export const anyOdds = (format: Format, random: Random) =>
  new Map(range(12).map(() => [String(anyValue(format, random.below)), random.next()]));

/** Answers in the process, checked as a server's reply is. */
export const asking =
  (answer: (question: Question<unknown>) => unknown, odds = (_: Format) => new Map<string, number>()) =>
  async <T>(question: Question<T>) => {
    const { success, data } = question.schema.safeParse(await answer(question));
    return success ? { value: data, odds: question.weighed ? odds(question.format) : new Map() } : null;
  };
