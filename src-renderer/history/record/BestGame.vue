<script setup lang="ts">
defineProps<{ id: string; figure: number; unit: string; title: string; detail: string }>();
</script>

<template>
  <RouterLink :to="`/replay/${id}`" class="best">
    <span class="figure"
      ><b>{{ figure }}</b> {{ unit }}</span
    >
    <span class="words">
      <strong dir="auto">{{ title }}</strong>
      <span class="muted" dir="auto">{{ detail }}</span>
    </span>
  </RouterLink>
</template>

<style scoped>
.best {
  display: flex;
  align-items: center;
  gap: 0.8rem;
  padding: 0.55rem 0.8rem 0.55rem 0.4rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  color: inherit;
  text-decoration: none;
}

.best:hover {
  background: var(--accent-soft);
}

.figure {
  display: grid;
  flex: none;
  width: 4.4rem;
  color: var(--muted);
  font-size: 0.72rem;
  text-align: center;
}

b {
  color: var(--accent);
  font: 700 1.7rem / 1.1 var(--font-display);
}

.words {
  display: grid;
  font-size: 0.85rem;
  overflow-wrap: anywhere;
}

.words > * {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}

strong {
  font: 650 1.05rem / 1.25 var(--font-display);
}
</style>
