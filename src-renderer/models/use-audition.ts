import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { auditionText as text } from '@shared/text/auditions';
import { ask } from '../bridge';
import { toast } from '../kit/toasts';
import { useOllama } from './use-ollama';

/** An audition goes on after Settings is closed, so how it ended is kept here, and is also a toast. */
export const useAudition = defineStore('audition', () => {
  const ollama = useOllama();
  const progress = computed(() => ollama.audition);
  const ending = shallowRef<{ model: string; problem?: string } | null>(null);
  /** Whether this screen will hear how the audition ends, which after a reload it does not. */
  let isFollowed = false;
  /** The button turns into Stop only once the host reports progress, which a second click can beat. */
  let isAsked = false;

  async function start(model: string): Promise<void> {
    if (isAsked) return;
    ending.value = null;
    isFollowed = isAsked = true;
    const reply = await ask('models.audition', { model });
    isAsked = false;
    if (reply.ok && !reply.value) return;
    const problem = reply.ok ? undefined : text.brokenOff(reply.error.message);
    ending.value = { model, problem };
    if (problem) toast(problem, 'problem');
    else toast(text.over(model));
  }

  function stop(): void {
    isFollowed = true;
    void ask('models.cancel', { job: 'audition' });
  }

  watch(progress, async (now, before) => {
    if (now || !before || isFollowed) return;
    const { model } = before;
    const heldAt = (): number | undefined => ollama.cardOf(model)?.at;
    const earlier = heldAt();
    await ollama.lookAgain();
    ending.value = { model, problem: heldAt() === earlier ? text.endedEarly : undefined };
  });

  return { progress, ending, start, stop };
});
