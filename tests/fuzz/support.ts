import fc from 'fast-check';
import { expect, onTestFinished, vi } from 'vitest';
import { z } from 'zod';

/** Seeded. `FUZZ_SEED` and `FUZZ_TIMES` make a longer hunt of it. */
export const runs = (count: number) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: count * Number(process.env.FUZZ_TIMES ?? 1),
});

const AWKWARD_PIECES = [
  ...`,;.:"'“”=+-*@#<>&|/\\()[]{}$ \t\n\r\0`,
  ...['a', 'The ', 'Cat', 'é', 'ß', 'İ', '東', '😀', '007', '1. ', '2) ', '- ', ' -> ', '—', '→', ' (bot)'],
  ...['\u0301', '\u0f73', '\ufdfa', '\ufe0f', '\u200d', '\u202e', '\ud800', '\u2028', '\u001b[1m', '$&'],
  ...['__proto__', 'constructor', 'toString', '\u0316'.repeat(70)],
];

export const awkwardText = (maxLength: number) =>
  fc.array(fc.constantFrom(...AWKWARD_PIECES), { maxLength }).map((pieces) => pieces.join(''));

const oddValue = fc.oneof(
  fc.constantFrom(null, true, -1, 0, 1, 2, 5, 0.5, 2 ** 31, 9e15, 1e308, '', [], {}, [[]], [null]),
  awkwardText(3),
);

/** Where in a value the mutation goes, as the share of the way through all its parts. */
const mutation = fc.record({
  place: fc.noBias(fc.nat(2 ** 20)).map((share) => share / (2 ** 20 + 1)),
  other: fc.noBias(fc.nat(2 ** 20)),
  how: fc.constantFrom('replace', 'remove', 'repeat', 'borrow', 'borrow'),
  value: oddValue,
});

function partsOf(holder): [holder: object, key: string][] {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [[holder, key] as [object, string], ...partsOf(holder[key])]);
}

/** Changes to a JSON value that keep most of it plausible, so that they get past the first check. */
export const mutations = fc.array(mutation, { minLength: 1, maxLength: 3 }).map((changes) => {
  function mutate(original) {
    const copy = structuredClone(original);
    for (const { place, other, how, value } of changes) {
      const parts = partsOf(copy);
      const [holder, key] = parts[Math.floor(place * parts.length)] ?? [{}, ''];
      const alike = parts.map(([one, at]) => one[at]).filter((part) => typeof part === typeof holder[key]);
      if (how === 'borrow') holder[key] = structuredClone(alike[other % alike.length]);
      else if (how === 'replace') holder[key] = structuredClone(value);
      else if (!Array.isArray(holder)) delete holder[key];
      else if (how === 'remove') holder.splice(Number(key), 1);
      else holder.splice(Number(key), 0, structuredClone(holder[key]));
    }
    return copy;
  }
  return Object.assign(mutate, { [fc.toStringMethod]: () => fc.stringify(changes) });
});

type Fields = Record<string, fc.Arbitrary<unknown>>;

function fitting(shape, fields: Fields): fc.Arbitrary<unknown> {
  const inner = (part) => fitting(part, fields);
  const choices = shape.anyOf ?? shape.oneOf;
  if (choices) return fc.oneof(...choices.map(inner));
  if ('const' in shape || shape.enum) return fc.constantFrom(...(shape.enum ?? [shape.const]));
  if (shape.properties) {
    const entries = Object.entries(shape.properties).map(([key, part]) => [key, fields[key] ?? inner(part)]);
    return fc.record(Object.fromEntries(entries), { requiredKeys: shape.required ?? [] });
  }
  if (shape.prefixItems) return fc.tuple(...shape.prefixItems.map(inner));
  const least = Math.max(shape.minimum ?? -2, -2);
  const byType = {
    array: () =>
      fc.array(inner(shape.items), {
        minLength: shape.minItems,
        maxLength: Math.min(shape.maxItems ?? 4, 4),
      }),
    integer: () =>
      fc.oneof(fc.integer({ min: least, max: least + 3 }), fc.integer({ min: least, max: shape.maximum })),
    string: () => (shape.pattern ? fc.stringMatching(new RegExp(shape.pattern)) : awkwardText(4)),
    boolean: () => fc.boolean(),
    null: () => fc.constant(null),
  };
  return byType[shape.type]?.() ?? oddValue;
}

/** Values of roughly a schema's shape. `fields` supplies, by name, those that must refer to something real. */
export const shapedLike = (schema: z.ZodType, fields: Fields = {}) =>
  fitting(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }), fields);

/** A reply that can be sent, or a refusal that the code meant to give. */
export function expectClean(result, about: unknown) {
  const context = JSON.stringify(about).slice(0, 600);
  if (result.ok) return expect(JSON.stringify(result), context).toContain('"value"');
  expect(result.error, context).toEqual({
    code: expect.not.stringMatching(/^unexpected$/),
    message: expect.stringMatching(/^.{8,600}$/s),
  });
}

/** What the host logs is an error that it did not foresee. */
export function loggedErrors() {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return () => spy.mock.calls.splice(0);
}
