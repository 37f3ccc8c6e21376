import { AsyncLocalStorage } from 'node:async_hooks';
import type { Fact } from '@shared/knowledge';

/** Follows one task through its awaits, so that tasks on one thread never see each other's facts. */
const told = new AsyncLocalStorage<readonly Fact[]>();
const NONE: readonly Fact[] = [];

/** What the task in hand was told. The same list for as long as nothing is added. */
export const factsInHand = (): readonly Fact[] => told.getStore() ?? NONE;

const notesByText = new WeakMap<readonly Fact[], Map<string, string | undefined>>();

/** What a player wrote about this very text. */
export function noteOn(text: string): string | undefined {
  const facts = factsInHand();
  if (facts === NONE) return undefined;
  const notes =
    notesByText.get(facts) ??
    new Map(
      facts
        .toReversed()
        .filter(({ note }) => note)
        .map((fact) => [fact.text, fact.note]),
    );
  notesByText.set(facts, notes);
  return notes.get(text);
}

/** Does some work with extra knowledge, after any that it already has. Nothing of it outlasts the work. */
export const knowing = <Output>(facts: readonly Fact[] | undefined, work: () => Output): Output =>
  facts?.length ? told.run([...factsInHand(), ...facts], work) : work();
