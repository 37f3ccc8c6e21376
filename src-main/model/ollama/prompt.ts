import type { Message } from 'ollama/browser';
import type { Format, Question } from '../question';

/** What the control tokens of chat templates are marked by: `<|im_end|>`, `[INST]`, `◁think▷`, `/no_think`. */
const CONTROL_MARKS = /[<>[\]◁▷]|\/(?=(?:no_?)?think)/gi;
const JSON_STRING = /"(?:[^"\\]|\\.)*"/g;

const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Ollama turns a control token into the real thing wherever it stands, even inside a JSON string. */
const asJson = (value: object): string =>
  JSON.stringify(value).replace(JSON_STRING, (text) => text.replace(CONTROL_MARKS, escaped));

/** The examples and then the question. Their JSON has no spaces, so the model spends no time on any in its own. */
export const turnsOf = <T>({ examples, field, data }: Question<T>): Message[] => [
  ...examples.flatMap(([prompt, answer]) => [
    { role: 'user', content: asJson(prompt) },
    { role: 'assistant', content: asJson({ [field]: answer }) },
  ]),
  { role: 'user', content: asJson(data) },
];

/** Closes every object, so that the model can neither leave a property out nor add one. */
export function schemaOf(format: Format): object {
  if (format.type === 'array') return { ...format, items: schemaOf(format.items) };
  if (format.type !== 'object') return format;
  const properties = Object.entries(format.properties);
  return {
    type: 'object',
    properties: Object.fromEntries(properties.map(([name, each]) => [name, schemaOf(each)])),
    required: properties.map(([name]) => name),
    additionalProperties: false,
  };
}
