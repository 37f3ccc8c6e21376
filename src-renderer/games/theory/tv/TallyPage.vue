<!-- The votes land one by one, and then stay up with their reasons. -->
<script setup lang="ts">
import { Crown, Heart } from 'lucide-vue-next';
import { computed, watch } from 'vue';
import { leadersOf } from '@shared/audience';
import { landingOrder, sweeperOf, votesFor, type CueKind } from '@shared/games/theory/scenes';
import { voteWork } from '@shared/games/theory/works';
import type { Seat } from '@shared/games/types';
import { range } from '@shared/lists';
import { theoryTvText as text, tvText } from '@shared/text/television';
import { verdictText } from '@shared/text/theory';
import SeatFace from '@renderer/components/SeatFace.vue';
import { playSound } from '@renderer/kit/sound';
import { speak } from '@renderer/kit/speech';
import { useCue, usePoll } from '@renderer/tv/context';
import TvPlates from '@renderer/tv/TvPlates.vue';
import TvScene from '@renderer/tv/TvScene.vue';
import TvText from '@renderer/tv/TvText.vue';
import TvWinners from '@renderer/tv/TvWinners.vue';
import { useRotation } from '@renderer/tv/use-rotation';
import InfluenceToken from '../art/InfluenceToken.vue';
import { favouritesOf } from '../favourites';
import { useRound } from './use-round';

const REASON_MS = 5000;

const { view, round, roundNote, faceOf, writerOf, voterOf } = useRound();
const cue = useCue<CueKind>();
const poll = usePoll('favourite', () => round.value.number);

const votes = computed(() => landingOrder(round.value.votes ?? []));
const isCounting = computed(() => cue.value?.kind === 'sealed' || cue.value?.kind === 'vote');
const landed = computed(() => {
  if (!isCounting.value) return votes.value;
  return cue.value?.kind === 'vote' ? votes.value.slice(0, cue.value.index + 1) : [];
});
const countOf = (seat: Seat): number => votesFor(landed.value, seat).length;

const favourites = computed(() => favouritesOf(round.value).map(({ list }) => list.seat));
const isSweep = computed(() => sweeperOf(votes.value) !== undefined);
const liked = computed(() => (poll.value && !isCounting.value ? leadersOf(poll.value).map(Number) : []));

const quotable = computed(() => {
  const withReasons = votes.value.filter(({ reason }) => reason);
  return withReasons.length > 0 ? withReasons : votes.value;
});
const turn = useRotation(() => quotable.value.length, REASON_MS);
const quoted = computed(() => (isCounting.value ? landed.value.at(-1) : quotable.value[turn.value]));
const isLit = (seat: Seat): boolean =>
  isCounting.value ? quoted.value?.for === seat : favourites.value.includes(seat);

const headline = computed(() => {
  if (isCounting.value) return text.sealed;
  const names = favourites.value.map((seat) => writerOf(seat));
  if (isSweep.value) return text.swept(names.join());
  if (names.length === view.value.seatCount || names.length === 1) return verdictText.favourites(names);
  return text.tied(names);
});

watch(
  () => `${cue.value?.kind} ${cue.value?.index}`,
  () => {
    if (cue.value?.kind === 'sealed') playSound('shuffle');
    if (cue.value?.kind === 'vote') playSound('token');
    if (cue.value?.kind !== 'favourite') return;
    playSound(isSweep.value ? 'fanfare' : 'win');
    speak(headline.value);
  },
  { immediate: true },
);
</script>

<template>
  <TvScene
    :name="cue?.kind ?? 'continue'"
    :headline
    :notes="[roundNote]"
    :foot="
      liked.length > 0
        ? `♥ ${text.audienceLikes(liked.map((seat) => writerOf(seat)))}`
        : round.conspiracy.title
    "
  >
    <TvWinners
      v-if="cue?.kind === 'favourite' && favourites.length < view.seatCount"
      :winners="favourites.map((seat) => faceOf(seat))"
      :title="isSweep ? text.sweep : tvText.votes(countOf(favourites[0] ?? 0))"
      :confetti="isSweep"
    />
    <div v-else class="tally">
      <TvPlates
        v-slot="{ index: seat }"
        :occupants="range(view.seatCount).map((seat) => faceOf(seat))"
        :most="view.seatCount > 4 ? 3 : 2"
        :lit="isLit"
      >
        <span class="marks">
          <Crown v-if="!isCounting && isLit(seat)" aria-hidden="true" />
          <Heart v-if="liked.includes(seat)" fill="currentColor" aria-hidden="true" />
        </span>
        <span
          v-if="countOf(seat) > 0"
          :key="countOf(seat)"
          class="count tv-slam"
          role="img"
          :aria-label="tvText.votes(countOf(seat))"
        >
          <InfluenceToken />{{ countOf(seat) }}
        </span>
      </TvPlates>
      <blockquote v-if="quoted" :key="quoted.from" class="th-paper tv-rise" :class="{ bare: !quoted.reason }">
        <SeatFace class="face" :occupant="faceOf(quoted.from, voteWork)" />
        <TvText
          class="who"
          :text="text.votesFor(voterOf(quoted.from), writerOf(quoted.for))"
          :max="quoted.reason ? 1.5 : 3"
        />
        <TvText v-if="quoted.reason" class="why tv-display" :text="quoted.reason" :max="2.4" />
      </blockquote>
    </div>
  </TvScene>
</template>

<style scoped>
.tally {
  --tallest: 7rem;
  --token: 2.2rem;
  display: grid;
  grid-template-rows: minmax(0, 1fr) 8rem;
  gap: 0.8rem;
}

.marks {
  display: grid;
  font-size: 1.3rem;
}

.count {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  font-size: 2.8rem;
  font-weight: 600;
}

blockquote {
  display: grid;
  grid-template: 1.9rem minmax(0, 1fr) / auto minmax(0, 1fr);
  align-items: center;
  column-gap: 1.2rem;
  margin: 0;
  padding: 0.5rem 1.2rem;
  border-radius: 1.2rem;
}

.face,
.bare .who {
  grid-row: 1 / -1;
}

.face {
  font-size: 6rem;
}

.who {
  color: var(--th-red);
}
</style>
