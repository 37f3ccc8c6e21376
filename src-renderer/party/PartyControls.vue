<!-- The host's part of a table's bar. -->
<script setup lang="ts">
import { Dices, QrCode, Users } from 'lucide-vue-next';
import { computed, defineAsyncComponent, ref } from 'vue';
import { useRouter } from 'vue-router';
import { hostingText } from '@shared/text/party';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { useTable } from '../table/context';
import PartyNotices from './PartyNotices.vue';
import { settledTable, usePartyStatus } from './use-party';

const SeatsDialog = defineAsyncComponent(() => import('./SeatsDialog.vue'));

const router = useRouter();
const { snapshot } = useTable();
const { id } = snapshot.value;
const anyParty = usePartyStatus();
const party = computed(() => (anyParty.value?.table?.id === id ? anyParty.value : null));
const open = ref(false);

async function invite(): Promise<void> {
  if (await attempt('party.invite', { table: id })) open.value = true;
}

async function gather(): Promise<void> {
  await router.push('/party');
  await attempt('party.gather', {});
}
</script>

<template>
  <PartyNotices v-if="settledTable === id && anyParty !== undefined" :party @invite="invite" />
  <template v-if="party">
    <AppButton v-if="snapshot.outcome" size="small" :icon="Dices" @click="gather">
      {{ hostingText.anotherGame }}
    </AppButton>
    <AppButton size="small" :icon="QrCode" @click="open = true">{{
      hostingText.partyButton(party.code)
    }}</AppButton>
  </template>
  <AppButton v-else variant="ghost" :icon="Users" :label="hostingText.seatsAndPhones" @click="open = true" />
  <SeatsDialog v-if="open" :party @close="open = false" @invite="invite" @gather="gather" />
</template>
