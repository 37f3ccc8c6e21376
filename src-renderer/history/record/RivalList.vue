<script setup lang="ts">
import { computed } from 'vue';
import type { PlayerRecord } from '@shared/contract/profiles';
import type { GameId } from '@shared/games/types';
import { occupantOf } from '@shared/profiles';
import { recordText as text } from '@shared/text/record';
import SeatFace from '../../components/SeatFace.vue';
import { botOccupant } from '../../games/launch';
import { gameUi } from '../../games/registry';
import { useProfiles } from '../../stores/profiles';

const { game, record } = defineProps<{ game: GameId; title: string; record: PlayerRecord }>();
const profiles = useProfiles();

/** The household first, and then the bots in their game's order. */
const rows = computed(() => {
  const rivalries = record.rivalries.filter((rivalry) => rivalry.game === game);
  const rivals = [
    ...profiles.all.map((profile) => ({ id: profile.id, occupant: occupantOf(profile) })),
    ...gameUi(game).bots.map(({ id }) => ({ id, occupant: botOccupant(gameUi(game), id) })),
  ];
  return rivals.flatMap((rival) => {
    const tally = rivalries.find(({ bot, profile }) => (bot ?? profile) === rival.id);
    return tally ? { ...rival, tally } : [];
  });
});
</script>

<template>
  <template v-if="rows.length > 0">
    <h4>{{ title }}</h4>
    <ul>
      <li v-for="{ id, occupant, tally } in rows" :key="id">
        <SeatFace class="face" :occupant />
        <div class="words">
          <strong dir="auto">{{ occupant.name }}</strong>
          <p class="muted">{{ text.against(tally) }}</p>
          <div v-if="tally.won + tally.lost > 0" class="bar">
            <div :style="{ width: `${(100 * tally.won) / (tally.won + tally.lost)}%` }" />
          </div>
        </div>
      </li>
    </ul>
  </template>
</template>

<style scoped>
h4 {
  margin-top: 0.6rem;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(13rem, 100%), 1fr));
  gap: 0.8rem 1.5rem;
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  gap: 0.7rem;
}

.face {
  font-size: 2.9rem;
}

.words {
  flex: 1;
  font-size: 0.95rem;
  line-height: 1.3;
  overflow-wrap: anywhere;
}

p {
  font-size: 0.82rem;
}

.bar {
  display: flex;
  height: 0.3rem;
  margin-top: 0.2rem;
  overflow: hidden;
  border-radius: 1rem;
  background: var(--line);
}

.bar > div {
  background: var(--accent);
}
</style>
