<script setup lang="ts">
import { computed, ref } from 'vue';
import AppDialog from '@renderer/components/AppDialog.vue';
import { DECK } from '@shared/games/generals/cards';
import { BOARD } from '@shared/text/generals-table';
import PlayingCard from '../art/PlayingCard.vue';
import { useScene } from '../scene';

const scene = useScene();
const isOpen = ref(false);

const sorted = computed(() => DECK.filter((card) => scene.discard.includes(card)));
</script>

<template>
  <button
    type="button"
    class="pile bare-button"
    :aria-label="BOARD.viewDiscards(scene.discard.length)"
    aria-keyshortcuts="D"
    @click="isOpen = true"
  >
    <span class="vacancy" />
    <PlayingCard v-for="card in scene.discard.slice(-3)" :key="card" :card :data-card="card" />
    <span v-if="scene.discard.length > 0" class="card-tag stencil">{{ scene.discard.length }}</span>
  </button>
  <AppDialog v-model:open="isOpen" :title="BOARD.discards">
    <div class="spread">
      <div class="row">
        <PlayingCard v-for="card in sorted" :key="card" :card />
      </div>
      <p>{{ sorted.length > 0 ? BOARD.discardsNote : BOARD.noDiscards }}</p>
    </div>
  </AppDialog>
</template>

<style scoped>
.pile .playing-card {
  position: absolute;
  inset: 0;
}

.pile .playing-card:nth-last-child(3) {
  rotate: -5deg;
}

.spread {
  --card: 4.2rem;
  display: grid;
  gap: 0.6rem;
}

.row {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}

p {
  margin: 0;
}
</style>
