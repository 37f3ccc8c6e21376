<script setup lang="ts">
import { Cpu } from 'lucide-vue-next';
import { modelText as text } from '@shared/text/models';
import AppSelect from '../components/AppSelect.vue';
import { keepLooking, useOllama } from './use-ollama';

defineProps<{ seatName: string }>();
const model = defineModel<string | undefined>();

const ollama = useOllama();
keepLooking();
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
  </div>
</template>

<style scoped>
.model-picker {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  min-width: 0;
  font-size: 0.82rem;
}

.caption {
  display: inline-flex;
  flex: none;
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
