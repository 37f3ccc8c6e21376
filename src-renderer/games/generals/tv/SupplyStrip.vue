<!-- The cards on offer, and what the last turn did. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { GeneralsTypes } from '@shared/games/generals/contract';
import { sideOf } from '@shared/games/generals/sides';
import { BOARD, ORDERS } from '@shared/text/generals-table';
import { generalsTvText as text } from '@shared/text/television';
import { useTable } from '@renderer/table/context';
import TvText from '@renderer/tv/TvText.vue';
import PlayingCard from '../art/PlayingCard.vue';

const { snapshot, nameOf } = useTable<GeneralsTypes>();
const view = computed(() => snapshot.value.view);

const groups = computed(() => [
  { label: BOARD.bootCamp, cards: view.value.position.bootCamp },
  { label: BOARD.recruits, cards: view.value.position.recruits },
]);
const deeds = computed(() => {
  const { last, position } = view.value;
  if (!last) return [];
  const own = sideOf(position.rules, last.seat);
  return [
    ...last.placed.map(({ card, side, paratrooper }) => ({
      card,
      label: paratrooper ? text.dropped : side === own ? text.took : text.gave,
    })),
    ...last.discards.map((card) => ({ card, label: text.discarded })),
  ];
});
</script>

<template>
  <div class="strip">
    <section v-for="{ label, cards } in groups" :key="label" class="tv-panel">
      <h2 class="tv-label">{{ label }}</h2>
      <div class="cards"><PlayingCard v-for="card in cards" :key="card" class="tv-pop" :card /></div>
    </section>
    <section :key="view.position.turnsPlayed" class="last tv-panel">
      <template v-if="view.last">
        <div class="who">
          <h2 class="tv-label">{{ text.lastTurn }}</h2>
          <TvText :text="nameOf(view.last.seat)" :max="1.8" />
        </div>
        <figure
          v-for="({ card, label }, index) in deeds"
          :key="index"
          class="tv-pop"
          :style="{ '--delay': `${index * 0.15}s` }"
        >
          <figcaption>{{ label }}</figcaption>
          <PlayingCard :card />
        </figure>
      </template>
      <TvText
        v-else-if="view.flip"
        class="who"
        :text="ORDERS.flip(view.flip, nameOf(view.position.mover))"
        :max="1.6"
      />
    </section>
  </div>
</template>

<style scoped>
.strip {
  --card: 4rem;
  display: flex;
  gap: 0.5rem;
  text-align: center;
}

section {
  padding: 0.2rem 0.5rem 0.3rem;
}

.cards,
.last {
  display: flex;
  justify-content: center;
  gap: 0.35rem;
}

.last,
.who {
  flex: 1;
}

div.who {
  display: grid;
  grid-template-rows: auto 1fr;
}

figcaption {
  line-height: 1.2;
}
</style>
