<script setup lang="ts">
import {
  ArrowLeft,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Pause,
  Play,
} from 'lucide-vue-next';
import { computed, provide, ref, watchEffect } from 'vue';
import type { ReplayStep, TableSnapshot } from '@shared/contract/snapshot';
import type { Viewer } from '@shared/games/types';
import { BEAT_MS } from '@shared/preferences';
import { appText } from '@shared/text/app';
import { historyText as text } from '@shared/text/history';
import AppButton from '../components/AppButton.vue';
import AppSelect from '../components/AppSelect.vue';
import AppSlider from '../components/AppSlider.vue';
import { gameUi } from '../games/registry';
import { useShortcuts } from '../kit/keys';
import { useSettings } from '../stores/settings';
import { tableKey } from '../table/context';
import TableArea from '../table/TableArea.vue';
import { replayContext } from './replay-context';

const AUDIENCE = -1;

const { ending, steps } = defineProps<{ ending: TableSnapshot; steps: ReplayStep[] }>();
defineEmits<{ viewAs: [viewer: Viewer] }>();
const step = defineModel<number>('step', { required: true });

const game = gameUi(ending.game);
const settings = useSettings();
const last = computed(() => steps.length - 1);
const playing = ref(false);
provide(
  tableKey,
  replayContext(() => ({ ending, steps, step: step.value })),
);

const viewers = [
  { value: AUDIENCE, label: text.everyone },
  ...ending.seats.flatMap(({ occupant }, value) =>
    occupant.kind === 'person' ? { value, label: occupant.name } : [],
  ),
];

function goTo(target: number): void {
  step.value = Math.max(0, Math.min(last.value, target));
  if (step.value === last.value) playing.value = false;
}

watchEffect((onCleanup) => {
  if (!playing.value) return;
  const next = step.value + 1;
  const timer = setTimeout(() => goTo(next), Math.max(BEAT_MS.fast, BEAT_MS[settings.values.pace]));
  onCleanup(() => clearTimeout(timer));
});

useShortcuts({
  ArrowLeft: () => goTo(step.value - 1),
  ArrowRight: () => goTo(step.value + 1),
  Home: () => goTo(0),
  End: () => goTo(last.value),
});
</script>

<template>
  <div class="replay" :data-game="game.id" data-testid="replay">
    <header>
      <AppButton variant="ghost" :icon="ArrowLeft" :label="appText.back" @click="$router.push('/history')" />
      <h1>{{ game.title }}</h1>
      <AppButton variant="ghost" :icon="ChevronFirst" :label="text.first" @click="goTo(0)" />
      <AppButton variant="ghost" :icon="ChevronLeft" :label="text.previous" @click="goTo(step - 1)" />
      <AppButton
        variant="primary"
        :icon="playing ? Pause : Play"
        :label="playing ? text.pause : text.play"
        @click="playing = !playing"
      />
      <AppButton variant="ghost" :icon="ChevronRight" :label="text.next" @click="goTo(step + 1)" />
      <AppButton variant="ghost" :icon="ChevronLast" :label="text.last" @click="goTo(last)" />
      <AppSlider v-model="step" :max="last" :label="text.position" />
      <span class="count">{{ text.stepOf(step, last) }}</span>
      <AppSelect
        :model-value="ending.viewer ?? AUDIENCE"
        :label="text.seenBy"
        hide-label
        :options="viewers"
        @update:model-value="$emit('viewAs', $event === AUDIENCE ? null : $event)"
      />
    </header>
    <main>
      <TableArea><component :is="game.Table" :key="ending.viewer" /></TableArea>
      <p class="sr-only" aria-live="polite">{{ steps[step]?.lines.join(' ') }}</p>
    </main>
  </div>
</template>

<style scoped>
.replay {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.2rem;
  min-height: 3rem;
  padding-inline: 0.4rem;
  border-bottom: 0.07rem solid var(--line);
  background: var(--surface);
}

h1 {
  margin-inline: 0.2rem 1.5rem;
  font-size: 1.2rem;
}

.app-slider {
  flex: 1;
  margin-left: 0.5rem;
}

.count {
  min-width: 6rem;
  font-variant-numeric: tabular-nums;
  text-align: center;
}

main {
  position: relative;
  overflow: hidden;
}

/* The title gives way, so that the five buttons share a row. */
@media (max-width: 700px) {
  header {
    justify-content: space-between;
    padding-block: 0.3rem;
  }

  h1 {
    position: absolute;
    clip-path: inset(50%);
  }

  .app-slider {
    flex-basis: 7rem;
  }

  .count {
    min-width: 0;
    font-size: 0.85rem;
  }
}
</style>
