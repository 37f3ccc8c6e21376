<script setup lang="ts">
import { ArrowLeft } from 'lucide-vue-next';
import { ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { appText } from '@shared/text/app';
import { lobbyText } from '@shared/text/party';
import { ask } from '../bridge';
import AppButton from '../components/AppButton.vue';
import ScreenFrame from '../components/ScreenFrame.vue';
import { useMusic } from '../music/use-music';
import ConnectionHelp from './ConnectionHelp.vue';
import HostLobby from './HostLobby.vue';
import LobbyStage from './LobbyStage.vue';
import PartyOverlay from './PartyOverlay.vue';
import { usePartyStatus } from './use-party';

const router = useRouter();
const party = usePartyStatus();
useMusic(() => (party.value && !party.value.televised ? 'lobby' : null));
const problem = ref<string | null>(null);

async function invite(): Promise<void> {
  const invited = await ask('party.invite', { gather: false });
  problem.value = invited.ok ? null : invited.error.message;
}

watch(party, (now, before) => before && !now && router.push('/'));
void invite();
</script>

<template>
  <LobbyStage v-if="party" :party>
    <template #corner>
      <AppButton variant="ghost" :icon="ArrowLeft" :label="appText.back" @click="router.push('/')" />
    </template>
    <template #help><ConnectionHelp :party /></template>
    <HostLobby :party />
    <PartyOverlay :table="null" />
  </LobbyStage>
  <ScreenFrame v-else-if="problem" :title="lobbyText.title">
    <template #actions>
      <AppButton variant="primary" @click="invite">{{ lobbyText.retry }}</AppButton>
    </template>
    <p class="panel" role="alert">{{ problem }}</p>
  </ScreenFrame>
</template>
