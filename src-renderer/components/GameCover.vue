<!-- A game's box art. Whoever places it gives it a width, and corners. -->
<script setup lang="ts">
import type { GameUi } from '../games/game-ui';

defineProps<{ game: GameUi }>();
</script>

<template>
  <span class="game-cover" aria-hidden="true"><component :is="game.Cover" /></span>
</template>

<style scoped>
.game-cover {
  display: block;
  flex: none;
  aspect-ratio: 16 / 10;
  overflow: hidden;
}

.game-cover > :deep(svg) {
  display: block;
  width: 100%;
  height: 100%;
}
</style>
