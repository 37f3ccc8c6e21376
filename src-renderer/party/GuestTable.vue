<script setup lang="ts">
import { LogOut } from 'lucide-vue-next';
import { computed, defineAsyncComponent, ref } from 'vue';
import type { Room, Standing } from '@shared/contract/party';
import type { Seat } from '@shared/games/types';
import { guestText, standingLine } from '@shared/text/party';
import { attempt, onEvent } from '../bridge';
import AppButton from '../components/AppButton.vue';
import SeatFace from '../components/SeatFace.vue';
import LiveTable from '../table/LiveTable.vue';
import AbsenceLine from './AbsenceLine.vue';
import { useReturnsFromOtherTab } from './tab-turns';

const AppDialog = defineAsyncComponent(() => import('../components/AppDialog.vue'));
const LeaveParty = defineAsyncComponent(() => import('./LeaveParty.vue'));

const BUZZ_MS = 60;

const { standing, room, table } = defineProps<{
  standing: Standing;
  room: Room;
  table: NonNullable<Room['table']>;
}>();

const returns = useReturnsFromOtherTab();
const ownSeat = computed(() => (standing.kind === 'playing' ? standing.seat : null));
const playing = computed(() => ownSeat.value !== null);
const isSetback = computed(() => ['declined', 'seatTaken', 'lostSeat'].includes(standing.kind));
const leaving = ref(false);
const offered = computed(() =>
  table.occupants.flatMap((occupant, seat) => (table.openSeats.includes(seat) ? { occupant, seat } : [])),
);

const choosing = ref(false);
function askFor(seat: Seat | null): void {
  choosing.value = false;
  void attempt('party.ask', { seat });
}

// A phone is silent, and often face down.
const due = ref(false);
onEvent('table', ({ prompt }) => {
  if (prompt?.due && !due.value && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  due.value = prompt?.due === true;
});

/** Someone with a move of their own to make needs the room. */
const absence = computed(() => (playing.value && !due.value ? room.absences[0] : undefined));
</script>

<template>
  <div class="guest-table" :data-game="table.game">
    <LiveTable :id="table.id" :key="`${table.id} ${returns}`" :access="{ kind: 'guest', seat: ownSeat }">
      <template #bar>
        <AppButton variant="ghost" :icon="LogOut" :label="guestText.leave" @click="leaving = true" />
      </template>
    </LiveTable>
    <aside>
      <p v-if="absence" class="strip">
        <AbsenceLine :absence />
      </p>
      <div v-if="table.over ? standing.kind === 'queued' : !playing" class="strip">
        <p role="status">{{ standingLine(standing) }}</p>
        <AppButton v-if="standing.kind === 'covered'" variant="primary" @click="attempt('party.reclaim', {})">
          {{ guestText.reclaim }}
        </AppButton>
        <AppButton v-else-if="standing.kind === 'asking'" @click="askFor(null)">{{
          guestText.cancel
        }}</AppButton>
        <AppButton v-else-if="isSetback" @click="askFor(null)">{{ guestText.understood }}</AppButton>
        <AppButton v-else-if="offered.length > 0" @click="choosing = true">{{
          guestText.askForSeat
        }}</AppButton>
      </div>
    </aside>
    <LeaveParty v-if="leaving" :mid-game="playing && !table.over" @close="leaving = false" />
    <AppDialog v-if="choosing" v-model:open="choosing" :title="guestText.whichSeat">
      <div class="offers">
        <AppButton v-for="{ occupant, seat } in offered" :key="seat" size="large" @click="askFor(seat)">
          <SeatFace class="face" :occupant />{{ occupant.name }}
        </AppButton>
      </div>
    </AppDialog>
  </div>
</template>

<style scoped>
.guest-table {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
}

aside {
  grid-row: 2;
}

.strip {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.6rem;
  padding: 0.4rem 0.75rem;
  border-top: 0.07rem solid var(--line);
  background: var(--accent-soft);
  font-size: 0.9rem;
  font-weight: 600;
}

.strip > button {
  flex: none;
}

.offers {
  display: grid;
  gap: 0.5rem;
}

.offers > .app-button {
  justify-content: start;
}

.face {
  font-size: 2rem;
}
</style>
