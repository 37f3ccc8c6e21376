<!-- Each side's four armies, and who leads on each front. -->
<script setup lang="ts">
import { Flag } from 'lucide-vue-next';
import { computed } from 'vue';
import { isRed, suitOf, valueOf, type Card, type Suit } from '@shared/games/generals/cards';
import type { GeneralsTypes, Side } from '@shared/games/generals/contract';
import { at, range } from '@shared/lists';
import { BOARD } from '@shared/text/generals-table';
import { useTable } from '@renderer/table/context';
import CampaignMap from '../art/CampaignMap.vue';
import PlayingCard from '../art/PlayingCard.vue';
import SuitIcon from '../art/SuitIcon.vue';
import SideBanner from './SideBanner.vue';

const { snapshot } = useTable<GeneralsTypes>();
const view = computed(() => snapshot.value.view);
const sides = computed(() => range(view.value.position.rules.sideCount));

const cardsOf = (side: Side, suit: Suit): Card[] =>
  at(view.value.position.armies, side)
    .filter((card) => suitOf(card) === suit)
    .sort((a, b) => valueOf(b) - valueOf(a));
const placing = (card: Card) => view.value.last?.placed.find((placed) => placed.card === card);
</script>

<template>
  <div class="map" :class="{ three: sides.length > 2 }">
    <CampaignMap class="scenery" />
    <ul class="row fronts" :aria-label="BOARD.fronts">
      <li
        v-for="{ suit, leader, margin } in view.fronts"
        :key="`${suit} ${leader}`"
        class="front tv-pop"
        :class="`side-${leader}`"
      >
        <span class="suit" :class="{ red: isRed(suit) }"><SuitIcon :suit /></span>
        {{ leader === null ? BOARD.open : BOARD.margin(margin) }}
      </li>
    </ul>
    <div v-for="side in sides" :key="side" class="row" :class="`side-${side}`">
      <SideBanner :side />
      <div
        v-for="{ suit, forces, leader } in view.fronts"
        :key="suit"
        class="force"
        :class="{ leads: leader === side, idle: !forces[side]?.isArmy }"
        role="img"
        :aria-label="BOARD.force(suit, at(forces, side))"
      >
        <div class="cards">
          <PlayingCard
            v-for="card in cardsOf(side, suit)"
            :key="card"
            :card
            :class="placing(card) && ['new', placing(card)?.paratrooper ? 'dropped' : 'tv-slam']"
          />
        </div>
        <b v-if="forces[side]?.size">
          <Flag v-if="leader === side" class="tv-pop" fill="currentColor" />{{ forces[side].size }}
        </b>
      </div>
    </div>
  </div>
</template>

<style scoped>
.map {
  --card: 4.2rem;
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) 2.7rem minmax(0, 1fr) / minmax(0, 1fr);
  gap: 0.35rem;
  padding: 0.45rem;
  border-radius: 0.7rem;
  background: var(--map);
  box-shadow: var(--shadow-large);
  isolation: isolate;
}

.three {
  --card: 3.7rem;
  grid-template-rows: 2.3rem repeat(3, minmax(0, 1fr));
}

.scenery {
  width: 100%;
  height: 100%;
  color: var(--map-line);
}

.row {
  display: grid;
  grid-template: minmax(0, 1fr) / 13.4rem repeat(4, minmax(0, 1fr));
  gap: 0.4rem;
}

.map:not(.three) .fronts {
  grid-row: 2;
}

.front {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.6rem;
  border-radius: 2rem;
  background: var(--banner, var(--tv-shade));
  font-size: 1.7rem;
}

.front:first-child {
  grid-column: 2;
}

.suit {
  display: grid;
  padding: 0.25rem;
  border-radius: 50%;
  background: #fffdf6;
  color: #1d1f2b;
  font-size: 1.5rem;
}

.red {
  color: #c2202f;
}

.force {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding-inline: 0.4rem;
  border-radius: 0.5rem;
  background: var(--map-well);
  transition: background-color 0.5s;
}

.leads {
  outline: 0.12rem solid var(--tv-cream);
  outline-offset: -0.12rem;
  background: var(--banner);
}

.cards {
  display: flex;
}

.cards > * + * {
  margin-left: calc(1.1rem - var(--card));
}

.new {
  outline: 0.18rem solid var(--brass);
  translate: 0 -0.25rem;
}

.dropped {
  animation: drop calc(1.6s * var(--motion)) ease-out;
}

@keyframes drop {
  from {
    transform: translate(-3rem, -14rem) rotate(-18deg) scale(2.2);
  }

  55% {
    transform: translate(1.5rem, -4rem) rotate(12deg) scale(1.5);
  }
}

b {
  display: grid;
  justify-items: center;
  min-width: 2.6rem;
  font-size: 2.5rem;
  line-height: 1.05;
}

b svg {
  font-size: 1.3rem;
}

/* Soldiers without a general count for nothing. */
.idle b {
  font-size: 1.5rem;
  font-weight: 300;
  text-decoration: line-through;
}
</style>
