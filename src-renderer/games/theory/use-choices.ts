import { computed, inject, provide, shallowRef, type InjectionKey, type WritableComputedRef } from 'vue';
import type { Draft } from '@shared/games/theory/contract';
import { kept } from '@renderer/kit/kept';
import { useTheory } from './use-theory';

const draftKey: InjectionKey<WritableComputedRef<Draft>> = Symbol('theory draft');

/** One draft for the whole table, since a list and a culprit can be half made under the same prompt. */
export function provideDraft(): void {
  const { table, promptKey } = useTheory();
  // What was changed here is ahead of the host's copy.
  const changed = shallowRef<{ prompt: string; draft: Draft }>();
  const draft = computed({
    get: (): Draft =>
      changed.value?.prompt === promptKey.value ? changed.value.draft : (table.snapshot.value.draft ?? {}),
    set(next) {
      changed.value = { prompt: promptKey.value, draft: next };
      table.saveDraft(next);
    },
  });
  provide(draftKey, draft);
}

/** Part of the answer to the present prompt. The host keeps it, for this seat alone. */
export function useSecretChoice<Key extends keyof Draft, Unset>(key: Key, unset: () => Unset) {
  const draft = inject(draftKey);
  if (!draft) throw new Error('This component belongs inside a Crazy Theory table');
  return computed({
    get: () => draft.value[key] ?? unset(),
    set: (value) => (draft.value = { ...draft.value, [key]: value }),
  });
}

/** A choice under the present prompt that anyone may see. This screen keeps it. */
export function useOpenChoice<Value>(name: string, unset: () => Value) {
  const { table, promptKey } = useTheory();
  const byPrompt = kept<Record<string, Value>>(`theory:${table.snapshot.value.id}:${name}`, {});
  return computed({
    get: () => byPrompt.value[promptKey.value] ?? unset(),
    set: (value) => (byPrompt.value[promptKey.value] = value),
  });
}
