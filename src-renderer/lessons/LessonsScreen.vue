<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '@shared/games/generals/cards';
import { LESSON_IDS, type LessonId } from '@shared/games/generals/lessons';
import { TACTIC_TEXT } from '@shared/text/generals-tactics';
import { lessonsText as text } from '@shared/text/lessons';
import ScreenFrame from '../components/ScreenFrame.vue';
import PlayingCard from '../games/generals/art/PlayingCard.vue';
import '../games/generals/theme.css';
import LessonPips from './LessonPips.vue';
import { useProgress } from './use-progress';

/** The cards that each lesson turns on. Null is a Paratrooper, face down. */
const COVERS: Record<LessonId, (Card | null)[]> = {
  'denied-general': ['5D', '9D', 'QD'],
  'fourth-soldier': ['10H', '5H', '3H', '2H'],
  demotion: ['KS', 'JS'],
  'two-fronts': ['QD', 'AC'],
  'paratrooper-finish': ['6D', null],
  'double-threat': ['5C', 'KD'],
  'poisoned-camp': ['3S', '4S', '6S', '8S', '9S'],
  'waiting-move': [null, 'KD'],
};

const { solvedIn, isFinished } = useProgress();
const upNext = computed(() => LESSON_IDS.find((id) => !isFinished(id)));
const finished = computed(() => LESSON_IDS.filter(isFinished).length);
</script>

<template>
  <ScreenFrame :title="text.title" data-game="generals">
    <template #actions>
      <span class="muted">{{ text.tally(finished, LESSON_IDS.length) }}</span>
    </template>
    <p class="intro muted">{{ text.intro }}</p>
    <ol>
      <li v-for="(id, index) in LESSON_IDS" :key="id">
        <RouterLink :to="`/lessons/${id}`" :class="{ next: id === upNext }">
          <span class="cover generals-theme" aria-hidden="true">
            <PlayingCard
              v-for="(card, place) in COVERS[id]"
              :key="place"
              :card
              :parachute="!card"
              :style="{ '--place': place - (COVERS[id].length - 1) / 2 }"
            />
            <span v-if="id === upNext" class="flag stencil">{{
              finished === 0 ? text.start : text.next
            }}</span>
          </span>
          <h2>{{ TACTIC_TEXT[id].name }}</h2>
          <p class="muted">{{ TACTIC_TEXT[id].blurb }}</p>
          <span class="foot muted">
            {{ isFinished(id) ? text.finished : text.number(index + 1) }}
            <LessonPips :solved="solvedIn(id)" />
          </span>
        </RouterLink>
      </li>
    </ol>
  </ScreenFrame>
</template>

<style scoped>
.intro {
  margin-bottom: 0.9rem;
}

ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
  gap: 0.9rem;
  margin: 0;
  padding: 0;
  list-style: none;
}

a {
  display: flex;
  flex-direction: column;
  gap: 0.2rem;
  height: 100%;
  overflow: hidden;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  box-shadow: var(--shadow);
  color: inherit;
  text-decoration: none;
}

a:hover,
.next {
  border-color: var(--gold);
}

.cover {
  --card: 3.7rem;
  --spread: 1;
  position: relative;
  display: grid;
  place-items: center;
  height: 7.6rem;
  background: radial-gradient(ellipse at center, #35614f, #1d3a31);
}

a:is(:hover, :focus-visible) .cover {
  --spread: 1.25;
}

.playing-card {
  grid-area: 1 / 1;
  transform: translateX(calc(var(--place) * var(--spread) * 1.5rem)) rotate(calc(var(--place) * 9deg));
  transform-origin: 50% 130%;
  transition: transform calc(0.2s * var(--motion));
}

.flag {
  position: absolute;
  top: 0.5rem;
  left: 0;
  padding: 0.05rem 0.5rem;
  border-radius: 0 0.25rem 0.25rem 0;
  background: var(--brass);
  color: #2b2008;
  font-size: 0.74rem;
}

h2 {
  padding: 0.5rem 0.8rem 0;
  font-size: 1.08rem;
}

a p {
  flex: 1;
  padding-inline: 0.8rem;
  font-size: 0.86rem;
  line-height: 1.3;
}

.foot {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 0.3rem 0.8rem 0.65rem;
  font-size: 0.82rem;
}
</style>
