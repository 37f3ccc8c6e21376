<!-- One page of a game: a headline, what it is about, and a line at the foot. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import SeatFace from '../components/SeatFace.vue';
import { gameUi } from '../games/registry';
import { useTable } from '../table/context';
import TvFoot from './TvFoot.vue';
import TvJoin from './TvJoin.vue';
import TvText from './TvText.vue';
import TvTimer from './TvTimer.vue';

const { notes = [] } = defineProps<{
  /** Names the page for tests. */
  name: string;
  headline: string;
  /** Follow the game's title above the headline. */
  notes?: string[];
  face?: Occupant;
  foot?: string;
}>();

const { snapshot } = useTable();
const kicker = computed(() => [gameUi(snapshot.value.game).title, ...notes].join(' · '));
</script>

<template>
  <section class="scene" :data-page="name">
    <header>
      <SeatFace v-if="face" :key="face.name" class="face tv-pop" :occupant="face" />
      <div class="titles">
        <TvText class="tv-label" :text="kicker" />
        <h1 aria-live="polite"><TvText :key="headline" class="tv-rise" :text="headline" :max="2.2" /></h1>
      </div>
      <TvTimer />
      <TvJoin />
    </header>
    <div class="body"><slot /></div>
    <TvFoot :text="foot" />
  </section>
</template>

<style scoped>
.scene {
  display: grid;
  grid-template: 3.9rem minmax(0, 1fr) 1.7rem / minmax(0, 1fr);
  gap: 0.4rem;
  height: 100%;
  padding: 0.8rem 1.5rem 0.5rem;
}

header {
  display: flex;
  align-items: center;
  gap: 0.9rem;
}

.face {
  font-size: 3.7rem;
}

.titles {
  display: grid;
  flex: 1;
  grid-template: 1.25rem 2.6rem / minmax(0, 1fr);
}

.tv-label {
  color: #ffdf8e;
}

h1,
.body {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}
</style>
