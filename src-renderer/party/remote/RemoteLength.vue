<script setup lang="ts">
import { computed } from 'vue';
import type { Params } from '@shared/contract';
import type { Room } from '@shared/contract/party';
import { DEFAULT_SIZE, SIZES } from '@shared/games/scorpion/constants';
import { MAX_ROUNDS } from '@shared/games/theory/limits';
import { roundCount } from '@shared/games/theory/rounds';
import { range } from '@shared/lists';
import { MATCH_KINDS } from '@shared/remote';
import { durationText, lengthText } from '@shared/text/length';
import { remoteText } from '@shared/text/remote';
import AppChoice from '../../components/AppChoice.vue';
import AppSelect from '../../components/AppSelect.vue';
import { gameUi } from '../../games/registry';
import LengthNote from '../../screens/LengthNote.vue';

const NO_TIMER = 0;
const TIMERS = [NO_TIMER, 60, 90, 120, 180, 300, 600];

const { room } = defineProps<{ room: Room }>();
const emit = defineEmits<{ choose: [choice: Partial<Params<'remote.choose'>>] }>();

const game = computed(() => gameUi(room.next.game));
const length = computed(() => room.next.length);
const setLength = (changes: object) => emit('choose', { length: changes as Record<string, number | null> });

const seatCount = computed(() => Math.max(game.value.seats.min, room.next.occupants.length));
const waiting = computed(() => {
  const seated = room.next.occupants.filter(({ kind }) => kind === 'guest');
  return room.guests.length - room.next.watching.length - seated.length;
});

const matches = MATCH_KINDS.map((value) => ({ value, label: remoteText.matches[value] }));
const sizes = SIZES.map((value) => ({ value: Number(value), label: lengthText.square(value) }));
const rounds = range(MAX_ROUNDS).map((index) => ({ value: index + 1, label: lengthText.rounds(index + 1) }));
/** The host may have set one that is not among these. */
const timers = computed(() =>
  [...new Set([...TIMERS, length.value.timerSeconds ?? NO_TIMER])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: value === NO_TIMER ? remoteText.noTimer : durationText(value) })),
);
</script>

<template>
  <AppChoice
    v-if="game.id === 'generals'"
    class="choice"
    hide-label
    :label="remoteText.match"
    :model-value="room.next.match"
    :options="matches"
    @update:model-value="emit('choose', { match: $event })"
  />
  <AppChoice
    v-else-if="game.id === 'scorpion'"
    class="choice"
    hide-label
    :label="remoteText.size"
    :model-value="length.size ?? DEFAULT_SIZE"
    :options="sizes"
    @update:model-value="setLength({ size: $event })"
  />
  <div v-else class="pair">
    <AppSelect
      hide-label
      :label="remoteText.rounds"
      :model-value="roundCount(seatCount, { rounds: length.rounds ?? null })"
      :options="rounds"
      @update:model-value="setLength({ rounds: $event })"
    />
    <AppSelect
      hide-label
      :label="remoteText.timer"
      :model-value="length.timerSeconds ?? NO_TIMER"
      :options="timers"
      @update:model-value="setLength({ timerSeconds: $event || null })"
    />
  </div>
  <LengthNote
    :game
    :occupants="room.next.occupants"
    :televised="room.televised"
    :waiting
    :model-value="length"
    @update:model-value="setLength"
  />
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.4rem;
}

.choice :deep(.segments),
.choice :deep(label) {
  flex: auto;
  text-align: center;
}

.choice :deep(label) {
  padding: 0.6rem 0.4rem;
}
</style>
