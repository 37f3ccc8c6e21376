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
import { provide, ref, watchEffect } from 'vue';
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
import type { Position } from './use-replay';

const AUDIENCE = -1;

const { position } = defineProps<{ position: Position }>();
defineEmits<{ viewAs: [viewer: Viewer] }>();
const step = defineModel<number>('step', { required: true });

const game = gameUi(position.ending.game);
const settings = useSettings();
const last = position.ending.step;
const playing = ref(false);
const table = replayContext(() => position);
provide(tableKey, table);

const viewers = [
  { value: AUDIENCE, label: text.everyone },
  ...position.ending.seats.flatMap(({ occupant }, value) =>
    occupant.kind === 'person' ? { value, label: occupant.name } : [],
  ),
];

function goTo(target: number): void {
  step.value = Math.max(0, Math.min(last, target));
  if (target >= last) playing.value = false;
}

function playOrPause(): void {
  playing.value = !playing.value;
  if (playing.value && step.value === last) step.value = 0;
}

watchEffect((onCleanup) => {
  if (!playing.value || position.step !== step.value) return;
  const next = step.value + 1;
  const timer = setTimeout(() => goTo(next), Math.max(BEAT_MS.fast, BEAT_MS[settings.values.pace]));
  onCleanup(() => clearTimeout(timer));
});

useShortcuts({
  ArrowLeft: () => goTo(step.value - 1),
  ArrowRight: () => goTo(step.value + 1),
  Home: () => goTo(0),
  End: () => goTo(last),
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
        @click="playOrPause"
      />
      <AppButton variant="ghost" :icon="ChevronRight" :label="text.next" @click="goTo(step + 1)" />
      <AppButton variant="ghost" :icon="ChevronLast" :label="text.last" @click="goTo(last)" />
      <AppSlider v-model="step" :max="last" :label="text.position" />
      <span class="count">{{ text.stepOf(position.step, last) }}</span>
      <AppSelect
        :model-value="position.ending.viewer ?? AUDIENCE"
        :label="text.seenBy"
        hide-label
        :options="viewers"
        @update:model-value="$emit('viewAs', $event === AUDIENCE ? null : $event)"
      />
    </header>
    <main>
      <TableArea><component :is="game.Table" :key="position.ending.viewer" /></TableArea>
    </main>
    <!-- A table describes its own moves, but for the last, where it shows the result instead. -->
    <p
      :class="position.step === last ? 'last-move' : 'sr-only'"
      aria-live="polite"
      data-testid="replay-lines"
    >
      {{ table.snapshot.value.log.lines.join(' ') }}
    </p>
  </div>
</template>

<style scoped>
.replay {
  position: relative;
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

.last-move {
  padding: 0.25rem 0.75rem;
  border-top: 0.07rem solid var(--line);
  background: var(--surface);
  font-size: 0.9rem;
  line-height: 1.25;
  text-align: center;
  overflow-wrap: anywhere;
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
