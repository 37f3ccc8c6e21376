<script setup lang="ts">
defineProps<{ label: string; value: number; max: number }>();
</script>

<template>
  <progress :aria-label="label" :max="max || 1" :value />
</template>

<style scoped>
progress {
  display: block;
  width: 100%;
  height: 0.5rem;
  margin-block: 0.25rem;
  overflow: hidden;
  border: 0;
  border-radius: 0.25rem;
  background: var(--line);
  appearance: none;
}

progress::-webkit-progress-bar {
  background: none;
}

progress::-webkit-progress-value {
  background: var(--accent);
}
</style>
