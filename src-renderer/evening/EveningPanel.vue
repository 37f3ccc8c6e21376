<script setup lang="ts">
import { Download } from 'lucide-vue-next';
import { eveningText } from '@shared/text/evening';
import AppButton from '../components/AppButton.vue';
import EveningPage from './EveningPage.vue';
import { saveEvening } from './save-evening';
import { useEvening } from './use-evening';

const evening = useEvening();
</script>

<template>
  <div class="evening-panel">
    <AppButton
      variant="primary"
      size="large"
      :icon="Download"
      @click="saveEvening(evening.games, evening.you)"
    >
      {{ eveningText.save }}
    </AppButton>
    <EveningPage class="page" :games="evening.games" :you="evening.you" />
  </div>
</template>

<style scoped>
.evening-panel {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.8rem;
}
.page {
  width: 100%;
}
</style>
