<!-- The host's part of a table's bar. -->
<script setup lang="ts">
import { Dices, QrCode, Users } from 'lucide-vue-next';
import { computed, defineAsyncComponent, ref } from 'vue';
import { useRouter } from 'vue-router';
import { hostingText } from '@shared/text/party';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { useMusic } from '../music/use-music';
import { useTable } from '../table/context';
import HideButton from './HideButton.vue';
import MoveParty from './MoveParty.vue';
import PollNotice from './audience/PollNotice.vue';
import PartyNotices from './PartyNotices.vue';
import { settledTable, usePartyStatus } from './use-party';

const SeatsDialog = defineAsyncComponent(() => import('./SeatsDialog.vue'));

const router = useRouter();
const { snapshot } = useTable();
const { id } = snapshot.value;
const anyParty = usePartyStatus();
const party = computed(() => (anyParty.value?.table?.id === id ? anyParty.value : null));
useMusic(() => (party.value && !party.value.televised ? snapshot.value.game : null));
const open = ref(false);

const moving = ref<'lobby' | 'here' | null>(null);

async function bringHere(): Promise<void> {
  if (await attempt('party.invite', { table: id })) open.value = true;
}

function invite(): void {
  if (anyParty.value?.table) moving.value = 'here';
  else void bringHere();
}

async function gather(): Promise<void> {
  // First, so that the lobby never shows the table that is being left.
  if ((await attempt('party.gather', {})) === null) await router.push('/party');
}
</script>

<template>
  <PartyNotices
    v-if="settledTable === id && anyParty !== undefined"
    :party
    :party-elsewhere="!party && anyParty !== null"
    @invite="invite"
  />
  <template v-if="party">
    <PollNotice :party />
    <AppButton v-if="snapshot.outcome" size="small" :icon="Dices" @click="moving = 'lobby'">
      {{ hostingText.anotherGame }}
    </AppButton>
    <HideButton />
    <AppButton size="small" :icon="QrCode" @click="open = true">{{
      hostingText.partyButton(party)
    }}</AppButton>
  </template>
  <AppButton v-else variant="ghost" :icon="Users" :label="hostingText.seatsAndPhones" @click="open = true" />
  <SeatsDialog v-if="open" :party @close="open = false" @invite="invite" @gather="moving = 'lobby'" />
  <MoveParty
    v-if="moving && anyParty?.table"
    :from="anyParty.table"
    :to="moving"
    @confirm="moving === 'lobby' ? gather() : bringHere()"
    @close="moving = null"
  />
</template>
