<!-- The remote at a table: one button in the dock, and the controls that it opens. -->
<script setup lang="ts">
import { Dices, FastForward, Pause, Play, RotateCcw, SkipForward, Vote } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import type { Inside, Room } from '@shared/contract/party';
import { nextStepOf } from '@shared/remote';
import { audienceText } from '@shared/text/audience';
import { remoteText } from '@shared/text/remote';
import { tableText } from '@shared/text/table';
import { attempt } from '../../bridge';
import AppButton from '../../components/AppButton.vue';
import AppDialog from '../../components/AppDialog.vue';
import AskFirst from '../../components/AskFirst.vue';
import { useTable } from '../../table/context';
import { matchStanding } from '../../table/match-line';
import MoveParty from '../MoveParty.vue';
import { RemoteIcon } from './icon';

const { me, table } = defineProps<{ me: Inside; table: NonNullable<Room['table']> }>();
const { snapshot } = useTable();
const { id } = snapshot.value;

const shown = ref<'controls' | 'again' | 'lobby' | null>(null);
const step = computed(() => (snapshot.value.showing ? null : nextStepOf(snapshot.value)));
const botIsDue = computed(() =>
  snapshot.value.seats.some(({ occupant, prompt }) => occupant.kind === 'bot' && prompt?.due),
);
const isVoting = computed(() => table.over && me.ballots.some(({ open }) => open));

/** One button does whatever comes next, so that it stays under the thumb. */
const forward = computed(() => {
  const { value: next } = step;
  if (next)
    return {
      label: remoteText.steps[next.kind],
      icon: SkipForward,
      press: () => attempt('remote.moveOn', { id, step: next.key }),
    };
  if (snapshot.value.showing || botIsDue.value)
    return { label: remoteText.skip, icon: FastForward, press: () => attempt('remote.skip', { id }) };
  if (isVoting.value) return { label: audienceText.count, icon: Vote, press: () => attempt('remote.count', { id }) };
  if (!table.over) return null;
  const label = matchStanding(snapshot.value)?.goesOn ? tableText.nextGame : tableText.playAgain;
  return { label, icon: RotateCcw, press: () => (shown.value = 'again') };
});

function playAgain(): void {
  shown.value = null;
  void attempt('remote.again', { id });
}
</script>

<template>
  <AppButton variant="primary" :icon="RemoteIcon" :label="remoteText.title" @click="shown = 'controls'" />
  <AppDialog v-if="shown === 'controls'" open :title="remoteText.title" :data-game="table.game" @update:open="shown = null">
    <div class="controls">
      <AppButton
        class="forward"
        variant="primary"
        size="large"
        :icon="forward?.icon"
        :disabled="!forward || snapshot.paused"
        @click="forward?.press"
      >
        {{ forward?.label ?? remoteText.playersTurn }}
      </AppButton>
      <AppButton
        size="large"
        :icon="snapshot.paused ? Play : Pause"
        :disabled="table.over && !snapshot.paused"
        @click="attempt('remote.pause', { id, paused: !snapshot.paused })"
      >
        {{ snapshot.paused ? tableText.resume : tableText.pause }}
      </AppButton>
      <AppButton size="large" :icon="Dices" @click="shown = 'lobby'">{{ remoteText.lobby }}</AppButton>
    </div>
  </AppDialog>
  <AskFirst
    v-if="shown === 'again'"
    :title="tableText.dealAgain"
    :description="tableText.dealAgainNote"
    :confirm="tableText.deal"
    @confirm="playAgain"
    @cancel="shown = null"
  />
  <MoveParty v-if="shown === 'lobby'" :from="table" to="lobby" @confirm="attempt('remote.lobby', { id })" @close="shown = null" />
</template>

<style scoped>
.controls {
  display: grid;
  gap: 0.6rem;
}

.controls > .forward {
  min-height: 5rem;
  font-size: 1.25rem;
}
</style>
