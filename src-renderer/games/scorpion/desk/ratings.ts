import { ref, shallowReactive, watch } from 'vue';
import type { Rating } from '@shared/games/scorpion/advice';
import { signAfter, wordsOf } from '@shared/games/scorpion/headlines';
import { usePlay, type Line } from '../play';

const copyOf = (line: Line): string[] =>
  wordsOf(line).map((text, index) => text + signAfter(text, line.marks[index]));

const keyOf = (line: Line): string => JSON.stringify(copyOf(line));

/**
 * The editor's opinion of some headlines: undefined while it is reading, null where it could not.
 * One question is out at a time, so a pointer sweeping the board builds no queue for a slow model.
 */
export function useRatings(wanted: () => readonly Line[]): (line: Line) => Rating | null | undefined {
  const { table } = usePlay();
  const known = shallowReactive(new Map<string, Rating | null>());
  const waiting = ref(false);

  watch(
    () => (waiting.value ? [] : wanted().filter((line) => !known.has(keyOf(line)))),
    async (missing) => {
      if (missing.length === 0) return;
      waiting.value = true;
      const answer = await table.advise({ topic: 'rate', headlines: missing.map(copyOf) });
      const ratings = answer.ok && answer.value.topic === 'rate' ? answer.value.ratings : [];
      missing.forEach((line, index) => known.set(keyOf(line), ratings[index] ?? null));
      waiting.value = false;
    },
    { immediate: true },
  );

  return (line) => known.get(keyOf(line));
}
