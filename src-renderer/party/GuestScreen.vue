<!-- All that a page without the host's token shows. -->
<script setup lang="ts">
import { PartyPopper, UserX } from 'lucide-vue-next';
import { watch } from 'vue';
import { guestText } from '@shared/text/party';
import { remoteText } from '@shared/text/remote';
import { online, reconnect } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { EveningPanel, useEvening } from '../evening/use-evening';
import { holdInput } from '../kit/input-guard';
import { toast } from '../kit/toasts';
import ConnectionNotice from './ConnectionNotice.vue';
import GuestCard from './GuestCard.vue';
import GuestLobby from './GuestLobby.vue';
import GuestTable from './GuestTable.vue';
import JoinForm from './JoinForm.vue';
import { useGuest } from './use-guest';
import { useVisibleHeight } from './visible-height';

const { me, scanned, startAgain } = useGuest();
const evening = useEvening();
watch(me, evening.followGuest, { flush: 'sync' });
const { height, typing } = useVisibleHeight();

watch(
  () => (me.value?.status === 'inside' ? me.value.room.remote === me.value.name : null),
  (has, had) => has !== null && had !== null && toast(has ? remoteText.given : remoteText.taken),
);

// The host can change the whole screen under a guest's thumb.
watch(
  () => (me.value?.status === 'inside' ? (me.value.room.table?.id ?? 'lobby') : null),
  (_now, before) => before && holdInput(),
);
</script>

<template>
  <div class="guest-screen" :style="{ height }">
    <ConnectionNotice v-if="me && me.status !== 'ended' && me.status !== 'removed'" />
    <GuestCard v-if="!me" :title="guestText.connecting">
      <template v-if="!online">
        <p>{{ guestText.notFound }}</p>
        <p class="muted">{{ guestText.notFoundHost }}</p>
        <AppButton size="large" @click="reconnect">{{ guestText.lookAgain }}</AppButton>
      </template>
    </GuestCard>
    <template v-else-if="me.status === 'inside'">
      <GuestTable v-if="me.room.table" :me :table="me.room.table" :typing />
      <GuestLobby v-else :me />
    </template>
    <JoinForm v-else-if="me.status === 'outside'" :scanned :lapsed="me.lapsed" />
    <GuestCard v-else :title="guestText.farewell[me.status].title">
      <template #picture>
        <component :is="me.status === 'ended' ? PartyPopper : UserX" aria-hidden="true" />
      </template>
      <p role="status">{{ guestText.farewell[me.status].line }}</p>
      <template v-if="evening.games.length > 0">
        <p class="muted">{{ guestText.saveFirst }}</p>
        <EveningPanel />
      </template>
      <AppButton size="large" @click="startAgain">{{ guestText.joinAnother }}</AppButton>
    </GuestCard>
  </div>
</template>

<style>
/* The line that says that the phone is offline takes a row of its own, and covers nothing. */
.guest-screen {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

.guest-screen > :not(dialog, .retrying) {
  grid-row: 2;
}

/* A phone's own typeface is close to Inter, and saves 48 KB of the first load. */
:root:has(.guest-screen) {
  --font-ui: -apple-system, BlinkMacSystemFont, Roboto, 'Segoe UI', Arial, sans-serif;
}
</style>
