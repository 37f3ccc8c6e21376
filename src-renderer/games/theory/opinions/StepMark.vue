<script setup lang="ts">
import type { ReviewedStep } from '@shared/games/theory/advice';
import { STEP_MARKS } from './marks';

defineProps<{ verdict: ReviewedStep['verdict'] }>();
</script>

<template>
  <component
    :is="STEP_MARKS[verdict].icon"
    class="step-mark"
    :data-verdict="verdict"
    :style="{ color: STEP_MARKS[verdict].colour }"
    :fill="verdict === 'loved' ? 'currentColor' : 'none'"
    :stroke-width="2.6"
    aria-hidden="true"
  />
</template>

<style scoped>
.step-mark {
  flex: none;
  width: 1em;
  height: 1em;
}
</style>
