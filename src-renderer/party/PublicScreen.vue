<!-- The television. It follows the party, and without one shows the table `id`. -->
<script setup lang="ts">
import { computed, provide } from 'vue';
import { appText } from '@shared/text/app';
import { lobbyText } from '@shared/text/party';
import { onEvent } from '../bridge';
import { isHeard, partyKey } from '../tv/context';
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
</script>

<template>
  <TvTable v-if="table" :id="table" :key="table" />
  <TvFrame v-else-if="party" :game="party.next.game" tune="lobby"><TvLobby :party /></TvFrame>
  <TvMessage v-else-if="party === null" :title="appText.title" :text="lobbyText.noParty" />
</template>
