<script setup lang="ts">
import { Dices, Sparkles, TriangleAlert } from 'lucide-vue-next';
import type { Cause } from '@shared/games/generals/advice';

defineProps<{ cause: Cause }>();
const ICONS = { error: TriangleAlert, 'good-move': Sparkles, draw: Dices };
</script>

<template>
  <component :is="ICONS[cause]" class="cause-icon" :class="`cause-${cause}`" aria-hidden="true" />
</template>

<style scoped>
.cause-icon {
  flex: none;
  width: 1.1em;
  height: 1.1em;
  color: var(--cause);
}
</style>
