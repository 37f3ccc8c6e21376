<script setup lang="ts">
import { Play } from 'lucide-vue-next';
import { tableText } from '@shared/text/table';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { useTable } from './context';

const { snapshot, isHost } = useTable();
</script>

<template>
  <div class="paused">
    <div class="panel" role="status">
      <h2>{{ tableText.paused }}</h2>
      <AppButton
        v-if="isHost"
        variant="primary"
        :icon="Play"
        @click="attempt('table.pause', { id: snapshot.id, paused: false })"
      >
        {{ tableText.resume }}
      </AppButton>
      <p v-else>{{ tableText.hostResumes }}</p>
    </div>
  </div>
</template>

<style scoped>
.paused {
  position: absolute;
  inset: 0;
  z-index: 4;
  display: grid;
  place-items: center;
  background: rgb(14 10 4 / 0.6);
}

.panel {
  display: grid;
  justify-items: center;
  gap: 1rem;
  padding: 2rem 3rem;
  box-shadow: var(--shadow-large);
  text-align: center;
}
</style>
