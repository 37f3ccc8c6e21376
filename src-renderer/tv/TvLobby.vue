<script setup lang="ts">
import { Trophy } from 'lucide-vue-next';
import { computed, ref, watch } from 'vue';
import type { HostParty } from '@shared/contract/party';
import type { Occupant } from '@shared/contract/snapshot';
import { scoresOf } from '@shared/evening';
import { range } from '@shared/lists';
import { isGuest } from '@shared/party';
import { eveningText } from '@shared/text/evening';
import { lobbyText } from '@shared/text/party';
import { tvText } from '@shared/text/television';
import GameCover from '../components/GameCover.vue';
import SeatFace from '../components/SeatFace.vue';
import { useEvening } from '../evening/use-evening';
import { gameUi } from '../games/registry';
import { playSound } from '../kit/sound';
import InviteCard from '../party/InviteCard.vue';
import TvPlates from './TvPlates.vue';
import TvText from './TvText.vue';

/** More than this many in the audience are a crowd of faces, without their names. */
const MOST_NAMED = 6;

const { party } = defineProps<{ party: HostParty }>();

const game = computed(() => gameUi(party.next.game));
const seats = computed(() => {
  const { occupants } = party.next;
  const { min, max } = game.value.seats;
  // Where the winner stays on, a newcomer joins the queue.
  const spare = party.plan.series?.kind === 'winnerStays' ? 0 : 1;
  return range(Math.min(max, Math.max(min, occupants.length + spare))).map((seat) => occupants[seat] ?? null);
});
const audience = computed(() =>
  party.guests
    .filter(({ name }) => !party.next.occupants.some((occupant) => isGuest(occupant, name)))
    .map(({ name, face }): Occupant => ({ kind: 'guest', name, face })),
);

const evening = useEvening();
const scores = computed(() => scoresOf(evening.games));
const pointsOf = (seat: number): number =>
  scores.value.find(({ who }) => who.name === seats.value[seat]?.name)?.points ?? 0;

const isGreeting = ref(false);
watch(
  () => party.guests.length,
  (now, before, onCleanup) => {
    isGreeting.value = now > before;
    if (!isGreeting.value) return;
    playSound('turn');
    const timer = setTimeout(() => (isGreeting.value = false), 5000);
    onCleanup(() => clearTimeout(timer));
  },
);
const news = computed(() => {
  const [newest, challenger] = [party.guests.at(-1), party.next.queue[0]];
  if (!newest) return tvText.nobodyYet;
  if (isGreeting.value) return tvText.joined(newest.name);
  if (challenger) return tvText.challenger(challenger.name);
  const leaders = scores.value.filter(({ place }) => place === 1);
  if (leaders[0])
    return tvText.leading(
      leaders.map(({ who }) => who.name),
      eveningText.points(leaders[0].points),
    );
  return party.remote ? tvText.remote(party.remote) : '';
});
</script>

<template>
  <div class="lobby" data-testid="lobby" data-page="lobby">
    <InviteCard class="invite tv-panel" :party />
    <header :key="game.id" class="tv-rise">
      <GameCover class="cover" :game />
      <p class="tv-label">{{ lobbyText.upNext }}</p>
      <h1><TvText :text="game.title" :max="3.2" /></h1>
      <TvText class="tagline" :text="game.tagline" :max="1.3" />
    </header>
    <TvPlates v-slot="{ index }" :occupants="seats" :most="seats.length > 4 ? 3 : 2">
      <b
        v-if="pointsOf(index) > 0"
        class="points"
        role="img"
        :aria-label="eveningText.points(pointsOf(index))"
      >
        <Trophy />{{ pointsOf(index) }}
      </b>
    </TvPlates>
    <section v-if="audience.length > 0" class="audience">
      <h2 class="tv-label">{{ tvText.audience(audience.length) }}</h2>
      <TvPlates v-if="audience.length <= MOST_NAMED" :occupants="audience" :most="3" />
      <ul v-else class="crowd" :class="{ packed: audience.length > 28 }">
        <li v-for="occupant in audience" :key="occupant.name" class="tv-pop" :aria-label="occupant.name">
          <SeatFace :occupant />
        </li>
      </ul>
    </section>
    <TvText :key="news" class="news tv-display tv-pop" role="status" :text="news" :max="1.9" />
  </div>
</template>

<style scoped>
.lobby {
  display: grid;
  grid-template: 7.5rem minmax(0, 1fr) auto 2.3rem / 20rem minmax(0, 1fr);
  gap: 0.6rem 1.5rem;
  height: 100%;
  padding: 1.3rem 1.5rem;
}

.invite {
  grid-row: 1 / -1;
  align-content: center;
  padding-inline: 0.8rem;
  font-size: 1.05rem;
}

header {
  display: grid;
  grid-template: auto 3.7rem 1fr / 12rem minmax(0, 1fr);
  column-gap: 1.2rem;
}

h1 {
  display: grid;
}

.cover {
  grid-row: 1 / -1;
  border-radius: 0.7rem;
  box-shadow: var(--shadow-large);
  rotate: -2deg;
}

.tv-label,
.news {
  color: #ffdf8e;
}

.points {
  display: grid;
  justify-items: center;
  color: #ffdf8e;
}

.tagline {
  font-weight: 300;
}

.audience {
  display: grid;
  grid-template-rows: auto 6rem;
  gap: 0.3rem;
  --tallest: 3rem;
}

.crowd {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  gap: 0.1rem;
  font-size: 2.7rem;
}

.packed {
  font-size: 1.85rem;
}

.news {
  grid-row: 4;
  text-align: center;
}
</style>
