<script setup lang="ts">
import { Newspaper } from 'lucide-vue-next';
import { computed, defineAsyncComponent, ref, watchEffect } from 'vue';
import { exposeText } from '@shared/text/theory-expose';
import { useTheory } from '../use-theory';
import { useExposes } from './use-exposes';

const ExposeFile = defineAsyncComponent(() => import('./ExposeFile.vue'));

const { view } = useTheory();
const exposes = useExposes();
const isOpen = ref(false);

const latest = computed(() => exposes.value[0]?.round);
const seen = ref(latest.value);
watchEffect(() => {
  const isOnTheBoard = view.value.phase === 'continue' && latest.value === view.value.round.number;
  if (isOpen.value || isOnTheBoard) seen.value = latest.value;
});
</script>

<template>
  <button v-if="latest" type="button" class="exposes th-paper" @click="isOpen = true">
    <Newspaper aria-hidden="true" />
    <span class="words">{{ exposeText.open(exposes.length) }}</span>
    <b v-if="latest !== seen" class="th-stamp">{{ exposeText.fresh }}</b>
  </button>
  <ExposeFile v-if="isOpen" :exposes @close="isOpen = false" />
</template>

<style scoped>
.exposes {
  display: flex;
  flex: none;
  align-items: center;
  gap: 0.4rem;
  min-height: 2rem;
  padding: 0 0.6rem;
  font: 500 0.95rem var(--font-condensed);
  white-space: nowrap;
  background: var(--th-newsprint);
  border: 0;
  cursor: pointer;
}
svg {
  width: 1.2rem;
}
b {
  margin-left: auto;
  font-size: 0.75rem;
  animation: th-drop 0.4s ease-out;
}
@container table (max-width: 50rem) {
  .exposes {
    grid-area: 1 / 2;
    gap: 0;
    min-height: 1.8rem;
  }
  .words {
    width: 0;
    overflow: hidden;
  }
  b {
    position: absolute;
    top: 1.3rem;
    left: 0;
    z-index: 1;
    font-size: 0.65rem;
    background: var(--th-newsprint);
  }
}
</style>
