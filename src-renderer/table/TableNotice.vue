<!-- Covers a table that cannot be played for now, and says why. -->
<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <div class="notice">
    <div class="panel" role="status">
      <h2>{{ title }}</h2>
      <slot />
    </div>
  </div>
</template>

<style scoped>
.notice {
  position: absolute;
  inset: 0;
  z-index: 4;
  display: grid;
  place-items: center;
  padding: 1rem;
  background: rgb(14 10 4 / 0.6);
}

.panel {
  display: grid;
  justify-items: center;
  gap: 1rem;
  padding: 2rem min(3rem, 6vw);
  box-shadow: var(--shadow-large);
  text-align: center;
}
</style>
