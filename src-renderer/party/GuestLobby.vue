<script setup lang="ts">
import { BookOpen, Eye, Hand, Pencil } from 'lucide-vue-next';
import { computed, defineAsyncComponent, ref } from 'vue';
import type { Inside } from '@shared/contract/party';
import { guestText, lobbyText, standingLine } from '@shared/text/party';
import { remoteText } from '@shared/text/remote';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import GameCover from '../components/GameCover.vue';
import SeatFace from '../components/SeatFace.vue';
import { EveningButton, useEvening } from '../evening/use-evening';
import { gameUi } from '../games/registry';
import { useDialogs } from '../stores/dialogs';
import ReactionBar from './audience/ReactionBar.vue';
import FaceButton from './FaceButton.vue';
import GuestCard from './GuestCard.vue';

const LeaveParty = defineAsyncComponent(() => import('./LeaveParty.vue'));
const RemoteLobby = defineAsyncComponent(() => import('./remote/RemoteLobby.vue'));

const { me } = defineProps<{ me: Inside }>();

const evening = useEvening();
const dialogs = useDialogs();
const game = computed(() => gameUi(me.room.next.game));
const watching = computed(() => me.standing.kind === 'sittingOut');
const leaving = ref(false);
</script>

<template>
  <GuestCard :title="guestText.youAreIn(me.name)" :data-game="game.id" data-testid="guest-lobby">
    <template #picture><FaceButton class="own-face" :me><span class="pencil"><Pencil aria-hidden="true" /></span></FaceButton></template>
    <template #subtitle>
      <p role="status">{{ standingLine(me.standing) }}</p>
<p v-if="me.room.remote && me.room.remote !== me.name">{{ remoteText.holder(me.room.remote) }}</p>
    </template>
    <RemoteLobby v-if="me.room.remote === me.name" :room="me.room" />
    <div v-else class="next">
      <GameCover class="cover" :game />
      <div>
        <p class="muted">{{ lobbyText.upNext }}</p>
        <h2>{{ game.title }}</h2>
      </div>
    </div>
    <ul :aria-label="lobbyText.seats">
      <li v-for="(occupant, seat) in me.room.next.occupants" :key="seat">
        <SeatFace class="face" :occupant />{{ occupant.name }}
      </li>
    </ul>
    <ReactionBar />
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

.pencil {
  position: absolute;
  inset: auto -0.5rem -0.3rem auto;
  display: grid;
  padding: 0.45rem;
  border-radius: 50%;
  background: var(--gold);
  color: #26201a;
  font-size: 0.95rem;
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
