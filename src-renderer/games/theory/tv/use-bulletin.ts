import { computed, ref, watch, type Ref } from 'vue';
import type { Phase } from '@shared/games/theory/contract';
import { useCue } from '@renderer/tv/context';
import { onSkip } from '@renderer/tv/skip';
import { useExposes, type Expose } from '../expose/use-exposes';
import { useTheory } from '../use-theory';

/** Nobody needs the television to play these. */
const LULLS: Phase[] = ['continue', 'arrange', 'write', 'split', 'over'];
const READING_MS = { first: 3000, eachLetter: 60 };

/** The latest exposé, in the first lull after it arrives and for as long as it takes to read. The table plays on beneath it. */
export function useBulletin(): Readonly<Ref<Expose | undefined>> {
  const { view } = useTheory();
  const exposes = useExposes();
  const cue = useCue();
  const shown = ref<number>();

  const bulletin = computed(() => {
    const { phase, round, past } = view.value;
    const lastVoted = round.votes ? round.number : past.length;
    if (cue.value || !LULLS.includes(phase) || shown.value === lastVoted) return undefined;
    return exposes.value.find((expose) => expose.round === lastVoted);
  });
  const dismiss = (): void => void (shown.value = bulletin.value?.round ?? shown.value);

  watch(
    () => bulletin.value?.text,
    (text, _before, onCleanup) => {
      if (!text) return;
      const timer = setTimeout(dismiss, READING_MS.first + READING_MS.eachLetter * text.length);
      onCleanup(() => clearTimeout(timer));
    },
    { immediate: true },
  );
  onSkip(dismiss);
  return bulletin;
}
