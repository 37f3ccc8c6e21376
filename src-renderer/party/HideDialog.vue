<script setup lang="ts">
import { EyeOff, Undo2 } from 'lucide-vue-next';
import { ref, shallowRef } from 'vue';
import type { Hideable } from '@shared/contract/party';
import { hideText } from '@shared/text/family';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';

defineEmits<{ close: [] }>();

// It stands still while it is open, so that a line which is read meanwhile moves nothing under the pointer.
const hideable = shallowRef<Hideable | null>(null);
const news = ref('');

async function refresh(newsNow: string): Promise<void> {
  hideable.value = (await attempt('party.hideable', {})) ?? hideable.value;
  news.value = newsNow;
}
void refresh('');

async function hideLine(line: string): Promise<void> {
  if ((await attempt('party.hideLine', { line })) === null) await refresh(hideText.lineHidden);
}

async function hideName(name: string): Promise<void> {
  const hidden = await attempt('party.hideName', { name });
  if (hidden) await refresh(hideText.nameHidden(hidden.alias));
}

async function undo(): Promise<void> {
  if ((await attempt('party.unhide', {})) === null) await refresh('');
}
</script>

<template>
  <AppDialog open wide :title="hideText.open" @update:open="$emit('close')">
    <div v-if="hideable" class="hideable">
      <p class="news" role="status">
        <span :class="{ muted: !news }">{{ news || hideText.note }}</span>
        <AppButton v-if="news" size="small" :icon="Undo2" @click="undo">{{ hideText.undo }}</AppButton>
      </p>
      <h3>{{ hideText.names }}</h3>
      <div class="choices">
        <button
          v-for="name in hideable.names"
          :key="name"
          :aria-label="hideText.hideName(name)"
          @click="hideName(name)"
        >
          <EyeOff aria-hidden="true" /><span>{{ name }}</span>
        </button>
      </div>
      <h3>{{ hideText.lines }}</h3>
      <p v-if="hideable.lines.length === 0" class="muted">{{ hideText.noLines }}</p>
      <div class="choices">
        <button
          v-for="line in hideable.lines"
          :key="line"
          :aria-label="hideText.hide(line)"
          @click="hideLine(line)"
        >
          <EyeOff aria-hidden="true" /><span>{{ line }}</span>
        </button>
      </div>
    </div>
  </AppDialog>
</template>

<style scoped>
.hideable {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.6rem;
}

.news,
.choices,
.choices button {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}

.news {
  min-height: 2.2rem;
}

.choices {
  flex-wrap: wrap;
}

.choices button {
  max-width: 100%;
  padding: 0.35rem 0.7rem;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: none;
  text-align: start;
  overflow-wrap: anywhere;
}

.choices button:hover {
  border-color: var(--accent);
}

.choices svg {
  flex: none;
  color: var(--muted);
}
</style>
