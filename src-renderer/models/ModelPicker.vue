<script setup lang="ts">
import { Cpu } from 'lucide-vue-next';
import { computed } from 'vue';
import type { Job } from '@shared/model-jobs';
import { modelText as text } from '@shared/text/models';
import AppSelect from '../components/AppSelect.vue';
import { keepLooking, useOllama } from './use-ollama';

const { jobs } = defineProps<{ seatName: string; jobs: readonly Job[] }>();
const model = defineModel<string | undefined>();

const ollama = useOllama();
keepLooking();
const hint = computed(() => ollama.hintFor(model.value ?? '', jobs));
</script>

<template>
  <div v-if="ollama.names.length > 0 || model" class="model-picker" :class="{ chosen: model }">
    <span class="caption" aria-hidden="true"><Cpu />{{ text.playedBy }}</span>
    <AppSelect
      :model-value="model ?? ''"
      :label="text.playedByOf(seatName)"
      hide-label
      :options="ollama.choices(text.builtInBot, model ?? '')"
      @update:model-value="model = $event || undefined"
    />
    <p v-if="hint" class="muted" role="status">{{ hint }}</p>
  </div>
</template>

<style scoped>
.model-picker {
  display: grid;
  grid-template-columns: auto minmax(0, max-content) minmax(0, 1fr);
  align-items: center;
  gap: 0.1rem 0.5rem;
  min-width: 0;
  margin-top: 0.2rem;
  font-size: 0.82rem;
}

p {
  grid-column: 1 / -1;
}

.caption {
  display: inline-flex;
  align-items: center;
  gap: 0.3rem;
  color: var(--muted);
}

.caption svg {
  width: 1rem;
  height: 1rem;
}

.chosen svg {
  color: var(--accent);
}

.model-picker :deep(select) {
  min-height: 1.8rem;
  padding-block: 0;
}
</style>
