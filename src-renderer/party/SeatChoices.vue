<!-- Hands any seat of the table in play to a bot, to this screen or to a phone. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { GuestStatus } from '@shared/contract/party';
import type { Occupant } from '@shared/contract/snapshot';
import type { Seat } from '@shared/games/types';
import { isGuest, ownerOf, standInFor } from '@shared/party';
import { hostingText } from '@shared/text/party';
import { ratingText } from '@shared/text/rating';
import { setupText } from '@shared/text/setup';
import { attempt } from '../bridge';
import AppSelect from '../components/AppSelect.vue';
import SeatFace from '../components/SeatFace.vue';
import { useTable } from '../table/context';

const PHONE = 'phone:';

const { guests } = defineProps<{ guests: GuestStatus[] }>();
const { snapshot } = useTable();
const occupants = computed(() => snapshot.value.seats.map(({ occupant }) => occupant));

function choicesFor(seat: Seat, occupant: Occupant): { value: string; label: string }[] {
  const phones = guests.filter((guest) => guest.seat === null || guest.seat === seat).map(({ name }) => name);
  if (occupant.kind === 'guest' && !phones.some((name) => isGuest(occupant, name)))
    phones.unshift(occupant.name);
  return [
    ...phones.map((name) => ({ value: PHONE + name, label: hostingText.onPhone(name) })),
    { value: 'person', label: hostingText.atThisScreen },
    { value: 'bot', label: hostingText.aBot },
  ];
}

function hand(seat: Seat, from: Occupant, to: string): void {
  if (to.startsWith(PHONE)) return void attempt('party.give', { seat, name: to.slice(PHONE.length) });
  const name = ownerOf(from) ?? setupText.playerNumber(seat + 1);
  const regular = snapshot.value.seats[seat]?.formerBot;
  const occupant: Occupant = to === 'bot' ? (regular ?? standInFor(name)) : { kind: 'person', name };
  void attempt('table.seat', { id: snapshot.value.id, seat, occupant });
}
</script>

<template>
  <p v-if="snapshot.rated === 'bound' && !snapshot.outcome" class="cost">{{ ratingText.seatCost }}</p>
  <ol>
    <li v-for="(occupant, seat) in occupants" :key="seat">
      <SeatFace class="face" :occupant />
      <strong>{{ occupant.name }}</strong>
      <AppSelect
        :model-value="occupant.kind === 'guest' ? PHONE + occupant.name : occupant.kind"
        :label="setupText.seatNumber(seat + 1)"
        hide-label
        :disabled="snapshot.outcome !== null"
        :options="choicesFor(seat, occupant)"
        @update:model-value="hand(seat, occupant, $event)"
      />
    </li>
  </ol>
</template>

<style scoped>
.cost {
  margin-bottom: 0.8rem;
  color: var(--bad);
  font-weight: 600;
}

ol {
  display: grid;
  gap: 0.4rem;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) minmax(0, 12rem);
  align-items: center;
  gap: 0.6rem;
}

.face {
  font-size: 2.3rem;
}
</style>
