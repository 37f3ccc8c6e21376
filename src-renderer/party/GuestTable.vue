<script setup lang="ts">
import { LogOut } from 'lucide-vue-next';
import { computed, defineAsyncComponent, ref } from 'vue';
import type { Inside, Room } from '@shared/contract/party';
import { guestText } from '@shared/text/party';
import { onEvent } from '../bridge';
import AppButton from '../components/AppButton.vue';
import LiveTable from '../table/LiveTable.vue';
import FaceButton from './FaceButton.vue';
import GuestDock from './GuestDock.vue';
import { useReturnsFromOtherTab } from './tab-turns';

const LeaveParty = defineAsyncComponent(() => import('./LeaveParty.vue'));

const BUZZ_MS = 60;

/** While someone is `typing`, the keyboard takes the room that the dock had. */
const { me, table } = defineProps<{ me: Inside; table: NonNullable<Room['table']>; typing: boolean }>();

const returns = useReturnsFromOtherTab();
const seat = computed(() => (me.standing.kind === 'playing' ? me.standing.seat : null));
const leaving = ref(false);

// A phone is silent, and often face down.
let wasDue = false;
onEvent('table', ({ prompt }) => {
  if (prompt?.due && !wasDue && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  wasDue = prompt?.due === true;
});
</script>

<template>
  <LiveTable :id="table.id" :key="`${table.id} ${returns}`" :access="{ kind: 'guest', seat }">
    <template #bar>
      <FaceButton v-if="!('seat' in me.standing)" class="own-face" :me />
      <AppButton variant="ghost" :icon="LogOut" :label="guestText.leave" @click="leaving = true" />
    </template>
    <template #foot><GuestDock v-show="!typing" :me :table /></template>
  </LiveTable>
  <LeaveParty v-if="leaving" :mid-game="seat !== null && !table.over" @close="leaving = false" />
</template>

<style scoped>
.own-face {
  padding: 0.45rem;
  font-size: 1.85rem;
}
</style>
