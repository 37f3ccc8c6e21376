import { ref, shallowRef, watch } from 'vue';
import type { Verdict } from '@shared/games/scorpion/advice';
import type { Play } from '../play';

/** The editor's verdict on the finished square, asked for again when its wording changes or a story may change its lead. */
export function useVerdict({ table, view }: Pick<Play, 'table' | 'view'>) {
  const verdict = shallowRef<Verdict | null>(null);
  const failed = ref(false);
  let latest = 0;

  async function fetch(): Promise<void> {
    const request = ++latest;
    failed.value = false;
    const answer = await table.advise({ topic: 'verdict' });
    if (request !== latest) return;
    if (answer.ok && answer.value.topic === 'verdict') verdict.value = answer.value;
    else failed.value = true;
  }

  watch(() => view.value.headlines.map(({ text, story }) => `${text} ${!!story?.text}`).join('\n'), fetch, {
    immediate: true,
  });
  return { verdict, failed, retry: fetch };
}
