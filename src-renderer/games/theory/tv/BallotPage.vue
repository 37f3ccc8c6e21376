<!-- While everyone votes, the lists come round again one at a time. -->
<script setup lang="ts">
import { computed } from 'vue';
import { at } from '@shared/lists';
import { theoryTvText as text } from '@shared/text/television';
import { usePoll } from '@renderer/tv/context';
import TvScene from '@renderer/tv/TvScene.vue';
import TvWaiting from '@renderer/tv/TvWaiting.vue';
import { useRotation } from '@renderer/tv/use-rotation';
import ListRecap from './ListRecap.vue';
import { useRound } from './use-round';

const LIST_MS = 6000;

const { view, round, roundNote, writerOf } = useRound();
const hunch = usePoll('hunch', () => round.value.number);
const shown = useRotation(() => round.value.lists.length, LIST_MS);

const foot = computed(() => {
  const { pot, architect } = round.value;
  if (hunch.value?.picked && hunch.value.answer !== null) return text.hunch(hunch.value.right);
  return text.matched(writerOf(architect), pot?.matched.map((seat) => writerOf(seat)) ?? []);
});
</script>

<template>
  <TvScene
    name="vote"
    :headline="text.votesIn(view.seatCount - view.waiting.length, view.seatCount)"
    :notes="[roundNote, text.listNumber(shown + 1, round.lists.length)]"
    :foot
  >
    <div class="ballot" :style="{ '--rows': Math.ceil(view.seatCount / 4) }">
      <div class="board th-cork"><ListRecap :key="shown" :list="at(round.lists, shown)" /></div>
      <TvWaiting />
    </div>
  </TvScene>
</template>

<style scoped>
.ballot {
  display: grid;
  grid-template-rows: minmax(0, 1fr) calc(var(--rows) * 2.4rem + 2rem);
  gap: 0.5rem;
}

.board {
  display: grid;
  padding: 0.9rem 1.3rem;
}
</style>
