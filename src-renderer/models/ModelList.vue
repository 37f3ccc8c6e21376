<script setup lang="ts">
import { onUnmounted, shallowRef } from 'vue';
import type { LocalModel, SampleChain } from '@shared/contract/models';
import { at } from '@shared/lists';
import type { Result } from '@shared/result';
import { auditionText } from '@shared/text/auditions';
import { modelText as text } from '@shared/text/models';
import { ask } from '../bridge';
import AppButton from '../components/AppButton.vue';
import ChainSample from './ChainSample.vue';
import ModelAudition from './ModelAudition.vue';
import { useAudition } from './use-audition';

defineProps<{ models: LocalModel[] }>();
const audition = useAudition();
const isSitting = (model: string): boolean => audition.progress?.model === model;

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
    <li v-for="({ name, bytes, card }, index) in models" :key="name">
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
        <AppButton
          size="small"
          :variant="card || isSitting(name) ? 'secondary' : 'primary'"
          :label="isSitting(name) ? auditionText.stopOf(name) : auditionText.startOf(name)"
          :disabled="audition.progress !== null && !isSitting(name)"
          @click="isSitting(name) ? audition.stop() : audition.start(name)"
        >
          {{ isSitting(name) ? auditionText.stop : auditionText.start }}
        </AppButton>
      </div>
      <div class="outcome"><ModelAudition :model="at(models, index)" /></div>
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
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 0.3rem 0.5rem;
}

.row button {
  flex: none;
  min-width: 5.6rem;
}

.name {
  flex: 1 1 8rem;
  font-weight: 600;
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
