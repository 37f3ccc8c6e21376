<!-- The round's cards, while the Architect chooses and while everyone writes. -->
<script setup lang="ts">
import { computed } from 'vue';
import { theoryTvText as text, tvText } from '@shared/text/television';
import { arrangeText, tableText, writeText } from '@shared/text/theory';
import { starRule } from '@shared/text/theory-rules';
import { usePoll } from '@renderer/tv/context';
import TvScene from '@renderer/tv/TvScene.vue';
import TvText from '@renderer/tv/TvText.vue';
import TvWaiting from '@renderer/tv/TvWaiting.vue';
import MugShot from '../art/MugShot.vue';
import { useRound } from './use-round';

const { table, view, round, roundNote, faceOf } = useRound();
const hunch = usePoll('hunch', () => round.value.number);

const isWriting = computed(() => view.value.phase === 'write');
const headline = computed(() => {
  const { phase, seatCount, waiting } = view.value;
  const architect = table.nameOf(round.value.architect);
  if (phase === 'write') return text.listsIn(seatCount - waiting.length, seatCount);
  return phase === 'arrange' ? arrangeText.theirs(architect) : writeText.lateTheirs(architect);
});
const accomplices = computed(() => {
  const [first, second] = round.value.accomplices;
  if (first) return [first.text, second?.text ?? tableText.secretCard];
  return round.value.offer.map(({ faces }) => text.either(faces.map((face) => face.text)));
});
const foot = computed(() => {
  const starred = round.value.accomplices.find(({ star }) => star);
  if (starred?.star) return `★ ${starRule(starred.star, starred.text)}`;
  return hunch.value?.picked ? tvText.picked(hunch.value.picked) : writeText.howTo;
});
</script>

<template>
  <TvScene
    :name="view.phase"
    :headline
    :notes="[roundNote, text.architect(table.nameOf(round.architect))]"
    :face="faceOf(round.architect)"
    :foot
  >
    <div class="case" :style="{ '--rows': isWriting ? Math.ceil(view.seatCount / 4) : 0 }">
      <div class="board th-cork">
        <h2 class="title th-paper th-pinned tv-slam"><TvText :text="round.conspiracy.title" :max="2.8" /></h2>
        <h3 v-for="label in [text.start, text.through, text.end]" :key="label" class="tv-label">
          {{ label }}
        </h3>
        <ul class="cards" :class="{ many: round.conspiracy.keywords.length > 3 }" style="--delay: 0.4s">
          <li
            v-for="(keyword, index) in round.conspiracy.keywords"
            :key="index"
            class="th-paper th-keyword tv-pop"
          >
            <TvText class="typed" :text="keyword" :max="2.4" />
          </li>
        </ul>
        <ul class="cards" style="--delay: 0.7s">
          <li v-for="card in accomplices" :key="card" class="th-paper th-pinned th-accomplice tv-pop">
            <TvText class="typed" :text="card" :max="2.4" />
          </li>
        </ul>
        <ul class="cards" style="--delay: 1s">
          <li
            v-for="(name, index) in round.culprits"
            :key="index"
            class="suspect th-paper th-pinned th-culprit tv-pop"
          >
            <MugShot :name />
            <TvText class="typed" :text="name" :max="2.2" />
          </li>
        </ul>
      </div>
      <TvWaiting v-if="isWriting" />
    </div>
  </TvScene>
</template>

<style scoped>
.case {
  display: grid;
  grid-template-rows: minmax(0, 1fr) calc(var(--rows) * 2.4rem + min(var(--rows), 1) * 2rem);
  gap: 0.5rem;
}

.board {
  display: grid;
  grid-template: minmax(0, 1fr) auto minmax(0, 2.7fr) / 1fr 1fr 1.3fr;
  gap: 0.6rem 1.4rem;
  padding: 0.9rem 1.3rem;
}

.title {
  display: grid;
  grid-column: 1 / -1;
  padding: 0.3rem 1rem;
  font-family: var(--font-condensed);
  font-weight: 600;
  text-align: center;
  rotate: -0.4deg;
}

h3 {
  justify-self: center;
  padding: 0.1rem 0.8rem;
  background: var(--th-ink);
}

.cards {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  gap: 0.6rem;
}

.many {
  grid-template-columns: 1fr 1fr;
}

li {
  display: grid;
  grid-template-rows: minmax(0, 1fr);
  padding: 0.4rem 0.5rem;
  rotate: 0.9deg;
}

li:nth-child(even) {
  rotate: -0.9deg;
}

.suspect {
  grid-template-columns: 5.4rem minmax(0, 1fr);
  align-items: center;
  gap: 0.5rem;
}

.suspect svg {
  width: 100%;
  max-height: 100%;
}
</style>
