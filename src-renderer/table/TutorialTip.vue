<script setup lang="ts">
import { GraduationCap } from 'lucide-vue-next';
import { useTable } from './context';

defineProps<{ title: string }>();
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
    <div class="words">
      <strong><GraduationCap aria-hidden="true" /> {{ title }}</strong>
      <p><slot /></p>
    </div>
    <div v-if="$slots.actions" class="actions"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.tutorial-tip {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.35rem 0.6rem;
  padding: 0.6rem 0.9rem;
  border-radius: var(--radius);
  background: #1f3f77;
  box-shadow: var(--shadow-large);
  color: #fff;
  font: 0.925rem / 1.35 var(--font-ui);
}

.words {
  display: grid;
  flex: 100 1 13rem;
  gap: 0.15em;
}

.actions {
  display: flex;
  flex: auto;
  gap: 0.4rem;
}

.actions > :deep(*) {
  flex: auto;
}

strong {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  color: #ffdf8e;
}
</style>
