<!-- The foot of a phone's table: all that belongs to the party and not to the game. -->
<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import type { Inside, Room } from '@shared/contract/party';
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
    align-items: center;
  }

  .guest-dock > * {
    flex: 1 1 0;
    border: 0;
  }

  .guest-dock > .buttons {
    flex: 1 0 16rem;
  }
}
</style>
