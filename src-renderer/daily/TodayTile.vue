<!-- One thing to play today. Its three lines keep their room while they are empty, so nothing moves as they fill. -->
<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ as: Component | 'button'; kicker: string; title?: string; note?: string }>();
</script>

<template>
  <component :is="as" class="tile">
    <span class="picture"><slot /></span>
    <span class="kicker">{{ kicker }}</span>
    <strong>{{ title }}</strong>
    <span class="note muted">{{ note }}</span>
    <span class="corner"><slot name="corner" /></span>
  </component>
</template>

<style scoped>
.tile {
  position: relative;
  display: grid;
  grid-template: 1rem 1.5rem 1.2rem / auto minmax(0, 1fr);
  align-items: center;
  column-gap: 0.75rem;
  padding: 0.5rem 0.7rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  box-shadow: var(--shadow);
  color: inherit;
  text-align: left;
  text-decoration: none;
  transition: background-color 0.12s;
}

@media (hover: hover) {
  .tile:hover {
    background: var(--accent-soft);
  }
}

.picture {
  display: grid;
  grid-row: 1 / -1;
  place-items: center;
  width: 1em;
  height: 1em;
  border-radius: 50%;
  background: var(--accent-soft);
  color: var(--accent);
  font-size: 3.2rem;
}

.kicker,
strong,
.note {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.kicker {
  color: var(--accent);
  font-size: 0.68rem;
  font-weight: 700;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

strong {
  font: 650 1.15rem / 1.5rem var(--font-display);
}

.note {
  font-size: 0.82rem;
}

.corner {
  position: absolute;
  top: 50%;
  right: 0.8rem;
  translate: 0 -50%;
  display: flex;
}
</style>
