<script setup lang="ts">
import type { Power } from '@shared/games/theory/contract';
import PowerMark from './PowerMark.vue';

/** A token has no side until the final split. */
defineProps<{ side?: Power }>();
</script>

<template>
  <span class="token" :class="side" aria-hidden="true">
    <PowerMark v-if="side" :power="side" />
    <svg v-else viewBox="0 0 100 100">
      <path d="M12 50q38-42 76 0-38 42-76 0Z" fill="#fff3c9" stroke="#6a4508" stroke-width="8" />
      <circle cx="50" cy="50" r="14" fill="#6a4508" />
    </svg>
  </span>
</template>

<style scoped>
.token {
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--token, 1.4rem);
  height: var(--token, 1.4rem);
  border-radius: 50%;
  background: radial-gradient(circle at 35% 30%, #ffe08a, #d99a1e);
  box-shadow:
    inset 0 0 0 calc(var(--token, 1.4rem) / 16) var(--rim, #94630e),
    0 0.08rem 0.14rem #0006;
}
.illuminati {
  --rim: #e9b63d;
  background: #43307a;
}
.reptilians {
  --rim: #7fca62;
  background: #17452c;
}
svg {
  width: 72%;
  height: 72%;
}
</style>
