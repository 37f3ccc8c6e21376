<script setup lang="ts">
import { BookOpen, Eye, Hand } from 'lucide-vue-next';
import { computed, defineAsyncComponent, ref } from 'vue';
import type { Room, Standing } from '@shared/contract/party';
import { guestText, lobbyText, standingLine } from '@shared/text/party';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import GameCover from '../components/GameCover.vue';
import SeatFace from '../components/SeatFace.vue';
import { EveningButton, useEvening } from '../evening/use-evening';
import { gameUi } from '../games/registry';
import { useDialogs } from '../stores/dialogs';
import GuestCard from './GuestCard.vue';

const LeaveParty = defineAsyncComponent(() => import('./LeaveParty.vue'));

const { name, standing, room } = defineProps<{ name: string; standing: Standing; room: Room }>();

const evening = useEvening();
const dialogs = useDialogs();
const game = computed(() => gameUi(room.next.game));
const watching = computed(() => standing.kind === 'sittingOut');
const leaving = ref(false);
</script>

<template>
  <GuestCard :title="guestText.youAreIn(name)" :data-game="game.id" data-testid="guest-lobby">
    <template #picture><SeatFace class="own-face" :occupant="{ kind: 'guest', name }" /></template>
    <template #subtitle>
      <p role="status">{{ standingLine(standing) }}</p>
    </template>
    <div class="next">
      <GameCover class="cover" :game />
      <div>
        <p class="muted">{{ lobbyText.upNext }}</p>
        <h2>{{ game.title }}</h2>
      </div>
    </div>
    <ul :aria-label="lobbyText.seats">
      <li v-for="(occupant, seat) in room.next.occupants" :key="seat">
        <SeatFace class="face" :occupant />{{ occupant.name }}
      </li>
    </ul>
    <div class="pair">
      <AppButton :icon="BookOpen" @click="dialogs.showRules(game.id)">{{ guestText.howToPlay }}</AppButton>
      <AppButton :icon="watching ? Hand : Eye" @click="attempt('party.sitOut', { watching: !watching })">
        {{ watching ? guestText.play : guestText.justWatch }}
      </AppButton>
    </div>
    <EveningButton v-if="evening.games.length > 0" />
    <AppButton class="muted" variant="ghost" size="small" @click="leaving = true">
      {{ guestText.leave }}
    </AppButton>
    <LeaveParty v-if="leaving" @close="leaving = false" />
  </GuestCard>
</template>

<style scoped>
.own-face {
  box-shadow: 0 0 0 0.25rem var(--gold);
  font-size: 5.5rem;
}

.next {
  display: flex;
  align-items: center;
  gap: 0.9rem;
  text-align: start;
}

.cover {
  width: 6.4rem;
  border-radius: var(--radius);
}

h2 {
  font-size: 1.35rem;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  padding: 0.2rem 0.7rem 0.2rem 0.2rem;
  border-radius: 2rem;
  background: var(--sunken);
  font-size: 0.9rem;
  font-weight: 600;
}

.face {
  font-size: 1.6rem;
}

.pair {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.5rem;
}

.pair > * {
  padding-inline: 0.4rem;
}
</style>
