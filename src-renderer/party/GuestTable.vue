<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue';
import type { Room } from '@shared/contract/party';
import type { Seat } from '@shared/games/types';
import { isGuest } from '@shared/party';
import { guestText } from '@shared/text/party';
import { attempt, onEvent } from '../bridge';
import AppButton from '../components/AppButton.vue';
import SeatFace from '../components/SeatFace.vue';
import LiveTable from '../table/LiveTable.vue';
import AbsenceLine from './AbsenceLine.vue';
import { useReturnsFromOtherTab } from './tab-turns';

const AppDialog = defineAsyncComponent(() => import('../components/AppDialog.vue'));

const BUZZ_MS = 60;

const { name, room, table } = defineProps<{ name: string; room: Room; table: NonNullable<Room['table']> }>();

const returns = useReturnsFromOtherTab();
const me = computed(() => room.guests.find((guest) => guest.name === name));
const ownSeat = computed(() => me.value?.seat ?? null);
const playing = computed(() => ownSeat.value !== null && isGuest(table.occupants[ownSeat.value], name));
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
    <LiveTable
      :id="table.id"
      :key="`${table.id} ${returns}`"
      :access="{ kind: 'guest', seat: playing ? ownSeat : null }"
    />
    <aside>
      <p v-if="absence" class="strip">
        <AbsenceLine :absence />
      </p>
      <div v-if="!playing && !table.over" class="strip">
        <template v-if="ownSeat !== null">
          <p role="status">{{ guestText.covered }}</p>
          <AppButton variant="primary" @click="attempt('party.reclaim', {})">{{
            guestText.reclaim
          }}</AppButton>
        </template>
        <template v-else-if="me?.asking !== null">
          <p role="status">{{ guestText.asked }}</p>
          <AppButton @click="askFor(null)">{{ guestText.cancel }}</AppButton>
        </template>
        <template v-else>
          <p role="status">{{ guestText.watching }}</p>
          <AppButton v-if="offered.length > 0" @click="choosing = true">{{ guestText.askForSeat }}</AppButton>
        </template>
      </div>
    </aside>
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
