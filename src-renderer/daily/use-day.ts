import { ref, shallowRef } from 'vue';
import type { Reply } from '@shared/contract';
import type { Day } from '@shared/days';
import { ask } from '../bridge';

/** One day's challenge as the host has it, or why it could not be had. */
export function useDay<Name extends 'daily.case' | 'daily.square' | 'daily.puzzle'>(name: Name, day: Day) {
  const view = shallowRef<Reply<Name> | null>(null);
  const problem = ref('');
  let latest = 0;

  async function load(): Promise<void> {
    const request = ++latest;
    const reply = await ask<'daily.case' | 'daily.square' | 'daily.puzzle'>(name, { day });
    if (request !== latest) return;
    problem.value = reply.ok ? '' : reply.error.message;
    if (reply.ok) view.value = reply.value as Reply<Name>;
  }
  void load();

  return { view, problem, load };
}
