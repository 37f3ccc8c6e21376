<!-- Stands in for the table while the television draws something out, which this screen would give away. -->
<script setup lang="ts">
import { SkipForward, Tv } from 'lucide-vue-next';
import { tableText } from '@shared/text/table';
import { ask } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { useTable } from './context';

const { snapshot, isHost } = useTable();
</script>

<template>
  <section class="eyes-up" data-testid="eyes-up">
    <Tv aria-hidden="true" />
    <h2 role="status">{{ tableText.eyesUp }}</h2>
    <AppButton v-if="isHost" :icon="SkipForward" @click="ask('table.skip', { id: snapshot.id })">
      {{ tableText.skipScene }}
    </AppButton>
  </section>
</template>

<style scoped>
.eyes-up {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 1rem;
  padding: 1.5rem;
  background: var(--accent-soft);
  text-align: center;
}

.eyes-up > svg {
  color: var(--accent);
  font-size: 5rem;
}

h2 {
  font-size: 1.8rem;
}
</style>
