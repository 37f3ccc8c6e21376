<!-- Up to twelve people, as large as their number allows. Null is a spare seat. The slot marks a plate. -->
<script setup lang="ts">
import { Armchair } from 'lucide-vue-next';
import { computed } from 'vue';
import type { Occupant } from '@shared/contract/snapshot';
import { lobbyText } from '@shared/text/party';
import SeatFace from '../components/SeatFace.vue';
import TvText from './TvText.vue';

const { occupants, most = 4 } = defineProps<{
  occupants: (Occupant | null)[];
  /** In a row. */
  most?: number;
  lit?: (index: number) => boolean;
}>();

const rows = computed(() => Math.ceil(occupants.length / most));
</script>

<template>
  <ul
    class="plates"
    :style="{ '--rows': rows, '--columns': Math.max(2, Math.ceil(occupants.length / rows)) }"
  >
    <li
      v-for="(occupant, index) in occupants"
      :key="`${index} ${occupant?.name}`"
      class="tv-panel tv-pop"
      :class="{ spare: !occupant, 'tv-gold': lit?.(index) }"
    >
      <SeatFace v-if="occupant" class="face" :occupant />
      <Armchair v-else class="face" aria-hidden="true" />
      <TvText class="name" :text="occupant?.name ?? lobbyText.spareSeat" :max="rows > 2 ? 1.5 : 2" />
      <slot :index />
    </li>
  </ul>
</template>

<style scoped>
.plates {
  --gap: 0.5rem;
  --height: min(var(--tallest, 5rem), (100cqh + var(--gap)) / var(--rows) - var(--gap));
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  gap: var(--gap);
  container-type: size;
}

li {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.5rem;
  width: calc((100% + var(--gap)) / var(--columns) - var(--gap) - 1px);
  height: var(--height);
  padding: 0.15rem 0.6rem 0.15rem 0.35rem;
}

.face {
  width: 1em;
  height: 1em;
  font-size: min(var(--height) - 0.6rem, 100cqw / var(--columns) * 0.27);
}

.name {
  flex: 1;
}

.spare {
  outline: 0.1rem dashed rgb(255 255 255 / 0.4);
  outline-offset: -0.1rem;
  background: none;
  font-weight: 300;
}

.spare .face {
  padding: 0.15em;
  stroke-width: 1.2;
}
</style>
