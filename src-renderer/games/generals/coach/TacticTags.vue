<script setup lang="ts">
import type { Tactic } from '@shared/games/generals/tactics';
import { TACTIC_TEXT, tacticName } from '@shared/text/generals-tactics';
import { useScene } from '../scene';

const MOST = 2;

defineProps<{ tactics: readonly Tactic[] }>();
const scene = useScene();
</script>

<template>
  <span
    v-for="tactic in tactics.slice(0, MOST)"
    :key="tactic"
    class="tactic stencil"
    :title="TACTIC_TEXT[tactic].blurb"
  >
    {{ tacticName(tactic, scene.rules) }}
  </span>
</template>

<style scoped>
.tactic {
  display: inline-block;
  margin-right: 0.35rem;
  padding: 0 0.4rem;
  border: 0.07rem solid currentColor;
  border-radius: 0.25rem;
  color: var(--map-ink);
  font-size: 0.74rem;
  line-height: 1.25;
  white-space: nowrap;
}
</style>
