<!-- The foot of a phone's table: all that belongs to the party and not to the game. -->
<script setup lang="ts">
import { computed, defineAsyncComponent, watch } from 'vue';
import type { Inside, Room } from '@shared/contract/party';
import { audienceText } from '@shared/text/audience';
import { toast } from '../kit/toasts';
import { useTable } from '../table/context';
import AbsenceLine from './AbsenceLine.vue';
import ReactionBar from './audience/ReactionBar.vue';
import StandingStrip from './StandingStrip.vue';

const BallotStrip = defineAsyncComponent(() => import('./audience/BallotStrip.vue'));
const RemoteButton = defineAsyncComponent(() => import('./remote/RemoteButton.vue'));

const { me } = defineProps<{ me: Inside; table: NonNullable<Room['table']> }>();
const { snapshot } = useTable();

const isSeated = computed(() => 'seat' in me.standing);
/** Someone with a move of their own to make needs the room. */
const absence = computed(() =>
  me.standing.kind === 'playing' && !snapshot.value.prompt?.due ? me.room.absences[0] : undefined,
);
const ballot = computed(() => {
  const latest = me.ballots.at(-1);
  const isEveryones = latest?.kind === 'lead' && snapshot.value.outcome;
  return isSeated.value && !isEveryones ? undefined : latest;
});

let toldRound = me.ballots.find(({ answer }) => answer !== null)?.round;
// A hunch comes true just as the strip is wanted for the favourite list.
watch(
  () => {
    const hunch = snapshot.value.showing ? undefined : me.ballots.find(({ kind }) => kind === 'hunch');
    return !hunch || hunch.own === null || hunch.answer === null
      ? null
      : { round: hunch.round, isRight: hunch.own === hunch.answer };
  },
  (now) => {
    if (!now || now.round === toldRound) return;
    toldRound = now.round;
    toast(now.isRight ? audienceText.hunchRight : audienceText.hunchWrong);
  },
);
</script>

<template>
  <aside class="guest-dock">
    <p v-if="absence" class="absence"><AbsenceLine :absence /></p>
    <BallotStrip v-if="ballot" :ballot />
    <StandingStrip :me :table />
    <div class="buttons">
      <ReactionBar class="reactions" />
      <RemoteButton v-if="me.room.remote === me.name" :me :table />
    </div>
  </aside>
</template>

<style scoped>
.guest-dock {
  border-top: 0.07rem solid var(--line);
  background: var(--surface);
}

.absence {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.6rem;
  padding: 0.4rem 0.75rem;
  background: var(--accent-soft);
  font-size: 0.9rem;
  font-weight: 600;
}

.buttons {
  display: flex;
  align-items: center;
  padding-inline: 0.3rem;
}

.reactions {
  flex: 1;
}

/* A phone on its side has no height to spare. */
@media (max-height: 500px) and (min-width: 560px) {
  .guest-dock {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }

  .guest-dock > * {
    flex: 1 1 15rem;
  }

  .guest-dock > :is(.absence, .standing-strip) {
    flex-basis: 100%;
    order: -1;
  }

  .standing-strip :deep(.app-button) {
    min-height: 1.75rem;
  }
}
</style>
