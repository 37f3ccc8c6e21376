import { ref, shallowRef, watch } from 'vue';
import type { Verdict } from '@shared/games/scorpion/advice';
import type { Play } from '../play';

/** The editor's verdict on the finished square, asked for again when its wording or its stories change. */
export function useVerdict({ table, view }: Pick<Play, 'table' | 'view'>) {
  const verdict = shallowRef<Verdict | null>(null);
  const failed = ref(false);
  let latest = 0;
  let shown = 0;

  async function fetch(): Promise<void> {
    const request = ++latest;
    failed.value = false;
    const answer = await table.advise({ topic: 'verdict' });
    // A quick model adds stories faster than answers come, and the page must not wait for the last of them.
    if (request < shown) return;
    if (answer.ok && answer.value.topic === 'verdict') [verdict.value, shown] = [answer.value, request];
    else failed.value = request === latest;
  }

  const copy = () => [
    view.value.headlines.map(({ text, story }) => [text, !!story?.text]),
    table.snapshot.value.written,
  ];
  watch(() => JSON.stringify(copy()), fetch, { immediate: true });
  return { verdict, failed, retry: fetch };
}
