<script setup lang="ts">
import { useTable } from '@renderer/table/context';
import { RECRUIT_COUNT } from '@shared/games/generals/sides';
import { BOARD, ORDERS } from '@shared/text/generals-table';
import PlayingCard from '../art/PlayingCard.vue';
import { useScene } from '../scene';
import BootCamp from './BootCamp.vue';
import DiscardPile from './DiscardPile.vue';
import OwnParatrooper from './OwnParatrooper.vue';
import SupplyGroup from './SupplyGroup.vue';

const table = useTable();
const scene = useScene();
const recruit = (place: number) => scene.view.position.recruits[place - 1];
</script>

<template>
  <div class="supply">
    <SupplyGroup class="pile" :name="BOARD.discards"><DiscardPile /></SupplyGroup>
    <SupplyGroup class="pile" :name="BOARD.deck">
      <div data-spot="deck" role="img" :aria-label="BOARD.deckSize(scene.view.position.deckSize)">
        <PlayingCard v-if="scene.view.position.deckSize > 0" class="deck" />
        <span v-else class="vacancy" />
        <span class="card-tag stencil">{{ scene.view.position.deckSize }}</span>
      </div>
    </SupplyGroup>
    <SupplyGroup class="recruits" :name="BOARD.recruits" @click="scene.turn.objection = ORDERS.recruitsWait">
      <template v-for="place in RECRUIT_COUNT" :key="recruit(place) ?? place">
        <PlayingCard
          v-if="recruit(place)"
          :card="recruit(place)"
          :data-card="recruit(place)"
          :supposed="scene.line.supposes(recruit(place))"
        />
        <span v-else class="vacancy" />
      </template>
    </SupplyGroup>
    <BootCamp class="camp" />
    <OwnParatrooper
      v-if="scene.view.seat !== null || table.localSeats.value.length > 0"
      class="paratrooper"
    />
  </div>
</template>

<style scoped>
.supply {
  --map-rule: rgb(240 233 210 / 0.35);
  --ring: #fff;
  --card: calc(var(--camp-card) * 0.8);
  display: flex;
  justify-content: center;
  gap: calc(var(--camp-card) * 0.3);
  color: var(--desk-ink);
}

.deck {
  box-shadow:
    0.1rem 0.1rem 0 #d9d2bd,
    0.2rem 0.2rem 0 #b9b09a,
    0.25rem 0.3rem 0.4rem rgb(0 0 0 / 0.5);
}

.recruits :deep(.cards)::after {
  width: 0.6rem;
  height: 1.2rem;
  margin: 0 calc(var(--camp-card) * -0.2) 0 0.1rem;
  background: var(--brass);
  clip-path: polygon(0 0, 100% 50%, 0 100%, 35% 50%);
  content: '';
}

.paratrooper {
  --card: var(--camp-card);
}

@container board (orientation: portrait) {
  .supply,
  .paratrooper {
    --card: calc(var(--camp-card) * 0.68);
  }

  .supply {
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 0.25rem 0;
  }

  .pile :deep(.card-tag),
  .paratrooper :deep(.card-tag) {
    bottom: 0.15rem;
  }

  .camp {
    order: -1;
    width: 100%;
  }

  .recruits :deep(.cards)::after {
    display: none;
  }
}
</style>
