<script setup lang="ts">
import { onUnmounted, shallowRef } from 'vue';
import type { LocalModel, SampleChain } from '@shared/contract/models';
import type { Result } from '@shared/result';
import { modelText as text } from '@shared/text/models';
import { ask } from '../bridge';
import AppButton from '../components/AppButton.vue';
import ChainSample from './ChainSample.vue';

defineProps<{ models: LocalModel[] }>();

/** `reply` is missing while the model writes. */
const trial = shallowRef<{ model: string; reply?: Result<SampleChain | null> } | null>(null);
const isTrying = (model: string): boolean => trial.value?.model === model && !trial.value.reply;

async function tryOut(model: string): Promise<void> {
  const begun = (trial.value = { model });
  const reply = await ask('models.try', { model });
  if (trial.value === begun) trial.value = { model, reply };
}

function cancel(): void {
  if (trial.value && !trial.value.reply) void ask('models.cancel', { job: 'try' });
  trial.value = null;
}
onUnmounted(cancel);
</script>

<template>
  <ul>
    <li v-for="{ name, bytes } in models" :key="name">
      <div class="row">
        <span class="name">{{ name }}</span>
        <span class="muted size">{{ text.size(bytes) }}</span>
        <AppButton
          size="small"
          :label="isTrying(name) ? undefined : text.tryOf(name)"
          @click="isTrying(name) ? cancel() : tryOut(name)"
        >
          {{ isTrying(name) ? text.cancel : text.try }}
        </AppButton>
      </div>
      <div class="outcome" aria-live="polite">
        <template v-if="trial?.model === name">
          <p v-if="!trial.reply" class="muted">{{ text.trying }}</p>
          <p v-else-if="!trial.reply.ok" class="problem">{{ trial.reply.error.message }}</p>
          <ChainSample v-else-if="trial.reply.value" :sample="trial.reply.value" />
        </template>
      </div>
    </li>
  </ul>
</template>

<style scoped>
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}

li {
  padding: 0.4rem 0;
  border-top: 0.07rem solid var(--line);
}

li:last-child {
  padding-bottom: 0;
}

.row {
  display: flex;
  align-items: center;
  gap: 0.7rem;
}

.row button {
  flex: none;
  min-width: 5rem;
}

.name {
  flex: 1;
  overflow-wrap: anywhere;
}

.size {
  flex: none;
}

.size,
.outcome {
  font-size: 0.85rem;
}

.problem {
  color: var(--bad);
}
</style>
