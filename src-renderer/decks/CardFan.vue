<script setup lang="ts">
import type { CardKind } from '@shared/cards';

defineProps<{ faces: readonly { kind: CardKind; text: string }[] }>();
</script>

<template>
  <div class="fan" aria-hidden="true">
    <span
      v-for="({ kind, text }, place) in faces"
      :key="place"
      :data-card-kind="kind"
      :style="{ '--turn': place - (faces.length - 1) / 2 }"
    >
      <span>{{ text }}</span>
    </span>
  </div>
</template>

<style scoped>
.fan {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 9.5em;
  overflow: hidden;
  background: radial-gradient(80% 110% at 50% 10%, #2b7668, #16443d);
}

.fan > span {
  display: grid;
  flex: none;
  place-items: center;
  width: 5.9em;
  height: 7em;
  margin-inline: -0.15em;
  padding: 0.4em 0.5em;
  border-top: 0.4em solid var(--card-tint);
  border-radius: 0.45em;
  background: var(--card-paper);
  box-shadow: var(--shadow-large);
  color: var(--ink);
  color-scheme: light;
  rotate: calc(var(--turn) * 7deg);
  translate: 0 calc(var(--turn) * var(--turn) * 0.35em);
}

span span {
  display: -webkit-box;
  overflow: hidden;
  color: #26201a;
  font: var(--card-font);
  font-size: 0.78em;
  text-align: center;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 5;
}
</style>
