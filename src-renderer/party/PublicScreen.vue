<!-- The television. It follows the party, and without one shows the table `id`. -->
<script setup lang="ts">
import { computed } from 'vue';
import { appText } from '@shared/text/app';
import { hostingText, inviteText, lobbyText } from '@shared/text/party';
import GameCover from '../components/GameCover.vue';
import { gameUi } from '../games/registry';
import LiveTable from '../table/LiveTable.vue';
import AbsenceLine from './AbsenceLine.vue';
import GuestCard from './GuestCard.vue';
import LobbyBench from './LobbyBench.vue';
import LobbyStage from './LobbyStage.vue';
import NoticeStack from './NoticeStack.vue';
import SeatGrid from './SeatGrid.vue';
import { usePartyStatus } from './use-party';

const { id = '' } = defineProps<{ id?: string }>();

const party = usePartyStatus('party.televise');
const table = computed(() => (party.value === null ? id : party.value?.table?.id));
const game = computed(() => party.value && gameUi(party.value.next.game));
</script>

<template>
  <LiveTable v-if="table" :id="table" :key="table" :access="{ kind: 'public' }">
    <template v-if="party" #bar>
      <NoticeStack>
        <p v-for="absence in party.absences" :key="absence.seat"><AbsenceLine :absence /></p>
      </NoticeStack>
      <p v-if="party.address && !party.codeHidden" class="joining">
        {{ hostingText.joinAt(`${party.address}:${party.port}`) }} · {{ inviteText.roomCode }}
        <strong>{{ party.code }}</strong>
      </p>
    </template>
  </LiveTable>
  <LobbyStage v-else-if="party && game" class="television" :party>
    <header>
      <GameCover class="cover" :game />
      <div>
        <p class="muted">{{ lobbyText.upNext }}</p>
        <h1>{{ game.title }}</h1>
        <p>{{ game.tagline }}</p>
      </div>
    </header>
    <SeatGrid :room="party" />
    <LobbyBench :room="party" />
  </LobbyStage>
  <GuestCard v-else-if="party === null" :title="appText.title">
    <p>{{ lobbyText.noParty }}</p>
  </GuestCard>
</template>

<style scoped>
.joining {
  padding-inline: 0.7rem;
  font-size: 1.1rem;
  white-space: nowrap;
}

.television {
  font-size: 1.25rem;
}

header {
  display: flex;
  align-items: center;
  gap: 1.5rem;
}

.cover {
  width: 14rem;
  border-radius: var(--radius-large);
  box-shadow: var(--shadow);
}

h1 {
  font-size: 3rem;
}
</style>
