<script setup lang="ts">
import { Play } from 'lucide-vue-next';
import AppButton from '@renderer/components/AppButton.vue';
import type { Account } from '@shared/games/generals/advice';
import { wordsOf } from '@shared/games/generals/claims';
import { REVIEW } from '@shared/text/generals-review';
import { useScene } from '../scene';
import type { PlayedTurn } from './use-review';

const { shown, account } = defineProps<{ shown: PlayedTurn; account: Account }>();
const { line } = useScene();

const showPlayed = () => line.open(shown.view, [{ ...shown.played, note: wordsOf(account.points) }]);
</script>

<template>
  <div class="review-actions">
    <AppButton
      size="small"
      :icon="Play"
      :aria-keyshortcuts="account.better ? undefined : 'L'"
      @click="showPlayed"
    >
      {{ REVIEW.showPlayed }}
    </AppButton>
    <AppButton
      v-if="account.better"
      size="small"
      variant="primary"
      :icon="Play"
      aria-keyshortcuts="L"
      @click="line.open(shown.view, account.better.line)"
    >
      {{ REVIEW.showBetter }}
    </AppButton>
  </div>
</template>

<style scoped>
.review-actions {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}
</style>
