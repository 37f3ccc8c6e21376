<script setup lang="ts">
import { FileDown } from 'lucide-vue-next';
import { editorText } from '@shared/text/decks';
</script>

<template>
  <p class="veil"><FileDown aria-hidden="true" /> {{ editorText.dropNow }}</p>
</template>

<style scoped>
.veil {
  position: fixed;
  inset: 0.75rem;
  z-index: 250;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.75rem;
  border: 0.2rem dashed var(--accent);
  border-radius: var(--radius-large);
  background: color-mix(in srgb, var(--accent-soft) 92%, transparent);
  font: 650 1.8rem var(--font-display);
  pointer-events: none;
}
</style>
