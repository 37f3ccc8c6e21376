<script setup lang="ts">
import { shallowRef, watch, type Component } from 'vue';
import type { Bests, PlayerRecord } from '@shared/contract/profiles';
import { recordText as text } from '@shared/text/record';
import { attempt } from '../../bridge';
import { day } from '../../kit/dates';
import ProfileButton from '../../profiles/ProfileButton.vue';
import { useProfiles } from '../../stores/profiles';
import BestGame from './BestGame.vue';
import GamePanel from './GamePanel.vue';
import RatingSummary from './RatingSummary.vue';
import RivalList from './RivalList.vue';

/** A folder joins the Record by having a `RecordTile.vue`, which shows the current profile's progress in it. */
const TILES = import.meta.glob<Component>('../../*/RecordTile.vue', { import: 'default', eager: true });

const profiles = useProfiles();
const record = shallowRef<PlayerRecord>();
const bests = shallowRef<Bests>();

watch(
  [() => profiles.currentId, () => profiles.all],
  async ([id], _before, onStale) => {
    let isStale = false;
    onStale(() => (isStale = true));
    bests.value = undefined;
    const found = id && (await attempt('profiles.record', { id }));
    if (!found || isStale) return;
    record.value = found;
    const best = await attempt('profiles.bests', { id });
    if (!isStale) bests.value = best ?? { squares: [], lists: [] };
  },
  { immediate: true },
);
</script>

<template>
  <div class="record" data-testid="record">
    <header>
      <h2 dir="auto">{{ text.title(profiles.me.name) }}</h2>
      <ProfileButton />
    </header>
    <template v-if="record">
      <GamePanel class="wide" game="generals" :record>
        <RatingSummary :key="profiles.currentId" :games="record.rated" />
        <RivalList game="generals" :title="text.opponents" :record />
      </GamePanel>
      <div class="wide tiles"><component :is="tile" v-for="(tile, path) in TILES" :key="path" /></div>
      <GamePanel game="scorpion" :record>
        <h4>{{ text.bestSquares }}</h4>
        <BestGame
          v-for="{ id, score, size, headline, startedAt } in bests?.squares"
          :id
          :key="id"
          :figure="score"
          :unit="text.outOf"
          :title="headline"
          :detail="text.square(size, day(startedAt))"
        />
        <p v-if="!bests?.squares.length" class="muted">{{ bests ? text.noSquares : text.looking }}</p>
        <RivalList game="scorpion" :title="text.company" :record />
      </GamePanel>
      <GamePanel game="theory" :record>
        <h4>{{ text.bestLists }}</h4>
        <BestGame
          v-for="{ id, votes, voters, title, entries } in bests?.lists"
          :id
          :key="id"
          :figure="votes"
          :unit="text.votesOf(voters)"
          :title
          :detail="entries.join(' – ')"
        />
        <p v-if="!bests?.lists.length" class="muted">{{ bests ? text.noLists : text.looking }}</p>
        <RivalList game="theory" :title="text.opponents" :record />
      </GamePanel>
    </template>
    <p v-else class="muted">{{ text.looking }}</p>
  </div>
</template>

<style scoped>
.record,
.tiles {
  display: grid;
  gap: 1.25rem;
}

.record {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.tiles {
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
}

.tiles :deep(h2) {
  color: var(--accent);
  font-size: 1.3rem;
}

.tiles:empty {
  display: none;
}

header,
.wide {
  grid-column: 1 / -1;
}

header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  margin-bottom: -0.5rem;
}

h2 {
  font-size: 1.4rem;
  overflow-wrap: anywhere;
}

.record :deep(h4) {
  color: var(--muted);
  font-size: 0.78rem;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

@media (max-width: 800px) {
  .record {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
