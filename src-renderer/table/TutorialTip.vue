<script setup lang="ts">
import { GraduationCap } from 'lucide-vue-next';
import { tableText } from '@shared/text/table';
import { useTable } from './context';

defineProps<{ title?: string }>();
const { snapshot } = useTable();
</script>

<template>
  <div
    v-if="snapshot.tutorial"
    class="tutorial-tip"
    role="note"
    aria-live="polite"
    data-testid="tutorial-tip"
  >
    <strong><GraduationCap aria-hidden="true" /> {{ title ?? tableText.tutorial }}</strong>
    <div><slot /></div>
  </div>
</template>

<style scoped>
.tutorial-tip {
  display: grid;
  align-content: start;
  gap: 0.2rem;
  padding: 0.6rem 0.9rem;
  border-radius: var(--radius);
  background: #1f3f77;
  box-shadow: var(--shadow-large);
  color: #fff;
  font: 0.925rem / 1.35 var(--font-ui);
}

strong {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  color: #ffdf8e;
}
</style>
