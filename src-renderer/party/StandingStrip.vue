<!-- Where a guest stands, in this game and the next, and what they can do about it. -->
<script setup lang="ts">
import { Armchair } from 'lucide-vue-next';
import { computed, defineAsyncComponent, ref } from 'vue';
import type { Inside, Room } from '@shared/contract/party';
import type { Seat } from '@shared/games/types';
import { guestText, outlookLines, standingLine } from '@shared/text/party';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import SeatFace from '../components/SeatFace.vue';

const AppDialog = defineAsyncComponent(() => import('../components/AppDialog.vue'));

const { me, table } = defineProps<{ me: Inside; table: NonNullable<Room['table']> }>();

const kind = computed(() => me.standing.kind);
const isSetback = computed(() => ['declined', 'seatTaken', 'lostSeat'].includes(kind.value));
const offered = computed(() =>
  table.occupants.flatMap((occupant, seat) => (table.openSeats.includes(seat) ? { occupant, seat } : [])),
);

const line = computed(() => {
  const { standing, outlook } = me;
  const next = outlook && outlookLines[outlook];
  if (kind.value === 'queued') return standingLine(standing);
  if (table.over) return me.standing.kind === 'playing' && outlook === 'plays' ? null : next;
  if (kind.value === 'playing') return null;
  const isWaiting = kind.value === 'watching' && next && outlook !== 'sittingOut';
  return isWaiting ? `${standingLine(standing)} ${next}` : standingLine(standing);
});

const choosing = ref(false);
function askFor(seat: Seat | null): void {
  choosing.value = false;
  void attempt('party.ask', { seat });
}
</script>

<template>
  <div v-if="line" class="standing-strip">
    <p role="status">{{ line }}</p>
    <template v-if="!table.over">
      <AppButton
        v-if="kind === 'covered'"
        size="small"
        variant="primary"
        @click="attempt('party.reclaim', {})"
      >
        {{ guestText.reclaim }}
      </AppButton>
      <AppButton v-else-if="kind === 'asking' || isSetback" size="small" @click="askFor(null)">
        {{ isSetback ? guestText.understood : guestText.cancel }}
      </AppButton>
      <AppButton
        v-else-if="offered.length > 0"
        variant="ghost"
        :icon="Armchair"
        :label="guestText.askForSeat"
        @click="choosing = true"
      />
    </template>
    <AppButton
      v-if="me.outlook === 'sittingOut'"
      size="small"
      @click="attempt('party.sitOut', { watching: false })"
    >
      {{ guestText.play }}
    </AppButton>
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
.standing-strip {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  padding-inline: 0.75rem 0.4rem;
  border-bottom: 0.07rem solid var(--line);
  font-size: 0.8rem;
  line-height: 1.2;
}

p {
  flex: 1;
  padding-block: 0.35rem;
}

.standing-strip > button {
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
