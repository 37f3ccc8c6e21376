<!-- The Architect's list has ended, and the culprit is unmasked. -->
<script setup lang="ts">
import { computed, watch } from 'vue';
import { at } from '@shared/lists';
import { theoryTvText as text } from '@shared/text/television';
import { readText } from '@shared/text/theory';
import SeatFace from '@renderer/components/SeatFace.vue';
import { playSound } from '@renderer/kit/sound';
import { speak } from '@renderer/kit/speech';
import { useCue } from '@renderer/tv/context';
import TvScene from '@renderer/tv/TvScene.vue';
import TvText from '@renderer/tv/TvText.vue';
import MugShot from '../art/MugShot.vue';
import { useRound } from './use-round';

const { round, roundNote, faceOf } = useRound();
const cue = useCue();

const isUnmasked = computed(() => cue.value?.kind !== 'lineUp');
const suspects = computed(() => {
  const { culprits, lists, architect } = round.value;
  return culprits.map((name, index) => {
    const accusers = lists.filter(({ culprit }) => culprit === index).map(({ seat }) => seat);
    const others = accusers.filter((seat) => seat !== architect).map((seat) => faceOf(seat));
    return { name, others, names: others.map((other) => other.name), isGuilty: accusers.includes(architect) };
  });
});
const guilty = computed(() => suspects.value.find(({ isGuilty }) => isGuilty) ?? at(suspects.value, 0));
const headline = computed(() => (isUnmasked.value ? text.unmasked(guilty.value.name) : text.lineUp));

watch(
  isUnmasked,
  (now) => {
    playSound(now ? 'stamp' : 'drumRoll');
    speak(headline.value);
  },
  { immediate: true },
);
</script>

<template>
  <TvScene
    :name="isUnmasked ? 'unmasked' : 'lineUp'"
    :headline
    :notes="[roundNote]"
    :face="faceOf(round.architect)"
    :foot="isUnmasked ? text.matched(faceOf(round.architect).name, guilty.names) : round.conspiracy.title"
  >
    <ul class="line-up" :class="{ unmasked: isUnmasked }">
      <li
        v-for="({ name, others, names, isGuilty }, index) in suspects"
        :key="index"
        :class="{ guilty: isUnmasked && isGuilty }"
      >
        <div class="photo th-paper th-pinned tv-pop">
          <MugShot :name />
          <TvText class="typed" :text="name" :max="2.2" />
          <span v-if="isUnmasked && isGuilty" class="th-stamp tv-slam">{{ readText.guilty }}</span>
        </div>
        <div class="accusers">
          <SeatFace v-for="(occupant, place) in others" :key="place" class="tv-pop" :occupant />
        </div>
        <TvText :text="text.accusedBy(names)" :max="1.4" />
      </li>
    </ul>
  </TvScene>
</template>

<style scoped>
.line-up {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 2rem;
}

li {
  display: grid;
  grid-template: 21.5rem 2.6rem 2.6rem / minmax(0, 1fr);
  align-content: center;
  gap: 0.4rem;
  text-align: center;
}

.photo {
  display: grid;
  grid-template: 16rem minmax(0, 1fr) / 15rem;
  justify-self: center;
  padding: 0.9rem 0.9rem 0.2rem;
  scale: 0.92;
  animation:
    tv-pop 0.4s,
    tremble 0.25s 0.4s 8;
  transition: scale calc(0.3s * var(--motion));
}

.photo :deep(.figure) {
  filter: brightness(0);
}

.unmasked .photo {
  scale: 0.75;
  animation: none;
}

.unmasked .guilty .photo {
  box-shadow:
    0 0 0 0.4rem var(--gold),
    0 0 5rem var(--gold);
  scale: 1;
}

.unmasked .photo :deep(.figure) {
  filter: none;
}

.th-stamp {
  position: absolute;
  top: 11.4rem;
  right: -3rem;
  background: var(--th-paper);
  font-size: 2.8rem;
  rotate: -12deg;
}

.accusers {
  display: flex;
  justify-content: center;
  gap: 0.15rem;
  font-size: 2.5rem;
}

@keyframes tremble {
  50% {
    rotate: 1.2deg;
  }
}
</style>
