<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import type { Day } from '@shared/days';
import type { Turn } from '@shared/games/generals/contract';
import { dailyText } from '@shared/text/daily';
import { attempt } from '../bridge';
import PuzzlePlayer from '../puzzles/PuzzlePlayer.vue';
import type { Happening } from '../puzzles/use-attempt';
import DayResult from './DayResult.vue';
import LoadProblem from '../components/LoadProblem.vue';
import { useDay } from './use-day';

/** Wrong tries beyond these would only make a long red line. */
const MOST_SQUARES = 8;

const { day } = defineProps<{ day: Day }>();
const { view, problem, load } = useDay('daily.puzzle', day);

const turns = shallowRef<Turn[]>([]);
watch(view, (opened) => (turns.value = opened?.turns ?? []), { once: true, flush: 'sync' });

/** The winning turn and the win are saved together, so that a kill cannot part them. */
async function note(event?: Happening): Promise<void> {
  const noted = await attempt('daily.attempt', { day, event, turns: turns.value });
  if (noted && view.value) view.value = { ...view.value, result: noted.result };
}

const picture = computed(() => {
  const { score = 1, gaveUp } = view.value?.result ?? {};
  return '🟥'.repeat(Math.min(score - 1, MOST_SQUARES)) + (gaveUp ? '⬜' : '🟩');
});
</script>

<template>
  <LoadProblem v-if="problem" :message="problem" :action="dailyText.retry" @act="load" />
  <PuzzlePlayer
    v-else-if="view"
    v-model:turns="turns"
    :puzzle="view.puzzle"
    @update:turns="$nextTick(() => note())"
    @wrong="note('wrong')"
    @hint="note('hint')"
    @solved="note('solved')"
    @revealed="note('revealed')"
  >
    <DayResult v-if="view.result" game="generals" :day :result="view.result" :picture />
  </PuzzlePlayer>
</template>
