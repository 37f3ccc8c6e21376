<!-- The television. It follows the party, and without one shows the table `id`. -->
<script setup lang="ts">
import { computed, provide, shallowRef, watch } from 'vue';
import type { Evening } from '@shared/evening';
import { appText } from '@shared/text/app';
import { lobbyText } from '@shared/text/party';
import { onEvent } from '../bridge';
import { useEvening } from '../evening/use-evening';
import { isHeard, partyKey } from '../tv/context';
import TvFarewell from '../tv/TvFarewell.vue';
import TvFrame from '../tv/TvFrame.vue';
import TvLobby from '../tv/TvLobby.vue';
import TvMessage from '../tv/TvMessage.vue';
import TvTable from '../tv/TvTable.vue';
import { usePartyStatus } from './use-party';

const { id = '' } = defineProps<{ id?: string }>();

onEvent('heard', (now) => (isHeard.value = now));
const party = usePartyStatus('party.televise');
provide(partyKey, party);
const table = computed(() => (party.value === null ? id : party.value?.table?.id));

/** The host forgets the games when the party ends. Here they last until the next party. */
const lastEvening = shallowRef<Evening>([]);
const evening = useEvening();
watch(
  () => evening.games,
  (games) => games.length > 0 && (lastEvening.value = games),
  { immediate: true, flush: 'sync' },
);
watch(party, (now, before) => now && before === null && (lastEvening.value = []));
</script>

<template>
  <TvTable v-if="table" :id="table" :key="table" />
  <TvFrame v-else-if="party" :game="party.next.game" tune="lobby"><TvLobby :party /></TvFrame>
  <TvFarewell v-else-if="party === null && lastEvening.length > 0" :games="lastEvening" />
  <TvMessage v-else-if="party === null" :title="appText.title" :text="lobbyText.noParty" />
</template>
