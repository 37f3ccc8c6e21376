<!-- Every exposé of the game, for one that arrived after the table had moved on. -->
<script setup lang="ts">
import { exposeText } from '@shared/text/theory-expose';
import AppDialog from '@renderer/components/AppDialog.vue';
import ExposeClipping from './ExposeClipping.vue';
import type { Expose } from './use-exposes';

defineProps<{ exposes: Expose[] }>();
defineEmits<{ close: [] }>();
</script>

<template>
  <AppDialog open :title="exposeText.title" @update:open="$emit('close')">
    <div class="file theory-look th-cork" role="group" :aria-label="exposeText.title" tabindex="0">
      <section v-for="expose in exposes" :key="expose.round">
        <p class="plot th-paper th-keyword" dir="auto">{{ expose.plot }}</p>
        <ExposeClipping :expose />
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.file {
  display: grid;
  gap: 1rem;
  padding: 0.8rem;
  border-radius: 0.4rem;
}
.plot {
  z-index: 1;
  width: fit-content;
  margin: 0 0 -0.15rem;
  padding: 0.15rem 0.6rem;
  font: 500 0.95rem var(--font-condensed);
  overflow-wrap: anywhere;
  rotate: -0.8deg;
}
</style>
