import { computed, ref, watch } from 'vue';
import type { Role } from '@shared/games/theory/contract';
import { NUDGES_PER_LIST } from '@shared/games/theory/limits';
import { useSecretChoice } from '../use-choices';
import { useMove } from '../use-move';
import { useTheory } from '../use-theory';

/** The text of the list being written, kept as the seat's draft, with the rules' feedback and the nudges. */
export function useListDraft() {
  const { table } = useTheory();
  const { make, isSent } = useMove();
  const text = useSecretChoice('text', () => '');
  const feedback = computed(() => table.snapshot.value.feedback);
  const nudge = useSecretChoice('nudge', () => null);
  /** Not a toast, which would cover the imposed words and could show a secret one to the next person. */
  const refusal = ref<string | null>(null);

  const dropMessages = (): void => {
    refusal.value = null;
    if (nudge.value) nudge.value = null;
  };
  watch(text, dropMessages, { flush: 'sync' });

  /** A keyword goes to the top of the list, and any other word to its end. */
  function add(word: string, role?: Role): void {
    const written = text.value.trim();
    const lines =
      role === 'keyword' && typeof feedback.value?.keyword !== 'number' ? [word, written] : [written, word];
    text.value = `${lines.filter(Boolean).join('\n')}\n`;
  }

  async function askForNudge(): Promise<void> {
    refusal.value = null;
    const answer = await table.advise({ topic: 'nudge' });
    if (!answer.ok) nudge.value = { text: answer.error.message, word: null };
    else if (answer.value.topic === 'nudge')
      nudge.value = { text: answer.value.text, word: answer.value.word };
  }

  function handIn(): Promise<boolean> {
    // A list that was never touched has no draft, and so no feedback to say what it lacks first.
    if (!text.value) text.value = '';
    dropMessages();
    return make(
      { type: 'write', text: text.value },
      { onRefusal: ({ message }) => (refusal.value = message) },
    );
  }

  return {
    text,
    feedback,
    nudge,
    refusal,
    nudgesLeft: computed(() => NUDGES_PER_LIST - (table.snapshot.value.asked.nudge ?? 0)),
    add,
    askForNudge,
    handIn,
    isSent,
  };
}
