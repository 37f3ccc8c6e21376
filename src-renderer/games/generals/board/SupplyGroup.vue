<script setup lang="ts">
defineProps<{ name: string }>();
</script>

<template>
  <div class="supply-group" role="group" :aria-label="name">
    <div class="cards"><slot /></div>
    <span class="name stencil" aria-hidden="true">{{ name }}</span>
  </div>
</template>

<style scoped>
.supply-group {
  display: grid;
  grid-template-rows: 1fr auto;
  place-items: center;
  gap: 0.2rem;
}

.cards {
  position: relative;
  display: flex;
  align-items: center;
  gap: calc(var(--card) * 0.09);
}

.name {
  font-size: 0.72rem;
  line-height: 1.3;
  white-space: nowrap;
}

@container board (orientation: portrait) or (max-height: 26rem) {
  .name {
    font-size: 0.62rem;
  }
}
</style>
