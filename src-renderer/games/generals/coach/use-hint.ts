import { computed, shallowRef, watch } from 'vue';
import type { TableContext } from '@renderer/table/context';
import type { Hint } from '@shared/games/generals/advice';
import type { GeneralsTypes } from '@shared/games/generals/contract';

/** The coach's advice on the viewer's present prompt. */
export function useHint(table: TableContext<GeneralsTypes>) {
  const advice = shallowRef<Hint | null>(null);
  const failure = shallowRef<string | null>(null);
  const isThinking = shallowRef(false);
  const asked = computed(() => {
    const { id, viewer, prompt } = table.snapshot.value;
    // A hint may name the Paratrooper, so it goes when the card is hidden.
    return `${id} ${viewer} ${prompt?.id} ${table.veiled.value}`;
  });
  const isOffered = computed(() => {
    const { prompt, view } = table.snapshot.value;
    return prompt !== null && view.options.hints;
  });

  watch(asked, () => (advice.value = failure.value = null), { flush: 'sync' });

  async function ask(): Promise<void> {
    if (!isOffered.value || isThinking.value) return;
    // The coach has seen the Paratrooper, so even advice that does not name it tells something of it.
    const { seat, position } = table.snapshot.value.view;
    if (seat !== null && position.paratroopers[seat] && !(await table.askCurtain([seat]))) return;
    const about = asked.value;
    isThinking.value = true;
    const answer = await table.advise({ topic: 'hint' });
    isThinking.value = false;
    if (about !== asked.value) return;
    failure.value = answer.ok || answer.error.code === 'declined' ? null : answer.error.message;
    if (answer.ok && answer.value.topic === 'hint') advice.value = answer.value;
  }

  return { advice, failure, isThinking, isOffered, ask };
}
