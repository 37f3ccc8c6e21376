<!-- The television's backdrop, its stage and its music. -->
<script setup lang="ts">
import type { GameId } from '@shared/games/types';
import { useQuiet } from '../kit/sound';
import type { TuneName } from '../music/tunes';
import { useMusic } from '../music/use-music';
import ReactionShower from '../party/ReactionShower.vue';
import '../party/stage.css';
import './tv.css';
import { isHeard } from './context';

const { tune, hushed } = defineProps<{ game?: GameId; tune?: TuneName; hushed?: boolean }>();

useQuiet(() => !isHeard.value);
useMusic(
  () => (isHeard.value && tune) || null,
  () => hushed,
);
</script>

<template>
  <div class="tv party-stage" :data-game="game">
    <main class="stage" data-testid="television"><slot /></main>
    <ReactionShower />
  </div>
</template>

<style scoped>
.tv {
  --reaction-size: 3.4rem;
  position: fixed;
  inset: 0;
  display: grid;
  place-content: center;
  overflow: clip;
}

.stage {
  position: relative;
  width: 64rem;
  height: 36rem;
  /* What moves on the stage need not repaint the backdrop. */
  will-change: transform;
}
</style>
