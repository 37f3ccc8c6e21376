<!-- A rating game by game, beside the ladder's bots. Each dot opens its game. -->
<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import type { RatedGame } from '@shared/contract/profiles';
import { LADDER } from '@shared/games/generals/ladder';
import { at } from '@shared/lists';
import { recordText as text } from '@shared/text/record';
import SeatFace from '../../components/SeatFace.vue';
import { dateAndTime } from '../../kit/dates';
import { endingOf, ladderBot } from './rated-words';

const MOST_GAMES = 60;
/** In rating points, above and below the line. */
const MARGIN = 60;
/** The least share of the height between two bots' faces. */
const FACE_ROOM = 0.13;

const { games } = defineProps<{ games: RatedGame[] }>();

const graph = computed(() => {
  const shown = games.slice(-MOST_GAMES);
  const first = at(shown, 0);
  const ratings = [first.rating - first.change, ...shown.map(({ rating }) => rating)];
  const [low, high] = [Math.min(...ratings) - MARGIN, Math.max(...ratings) + MARGIN];
  const y = (rating: number): number => (100 * (high - rating)) / (high - low);
  const x = (index: number): number => (100 * index) / shown.length;

  const rungs: (typeof LADDER)[number][] = [];
  for (const rung of LADDER.filter(({ rating }) => rating > low && rating < high))
    if (rung.rating - (rungs.at(-1)?.rating ?? -Infinity) >= FACE_ROOM * (high - low)) rungs.push(rung);
  return {
    label: text.graph(shown.length, at(ratings, 0), at(ratings, shown.length)),
    line: ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(' '),
    dots: shown.map((game, index) => ({
      game,
      place: { left: `${x(index + 1)}%`, top: `${y(game.rating)}%` },
    })),
    rungs: rungs.map((rung) => ({ ...rung, top: `${y(rung.rating)}%` })),
  };
});
</script>

<template>
  <div class="graph" role="figure" :aria-label="graph.label">
    <div v-for="{ bot, rating, top } in graph.rungs" :key="bot" class="rung" :style="{ top }">
      <span :title="ladderBot(bot).name"
        ><SeatFace class="face" :occupant="ladderBot(bot)" />{{ rating }}</span
      >
    </div>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" class="line">
      <polygon :points="`0,100 ${graph.line} 100,100`" />
      <polyline :points="graph.line" />
    </svg>
    <div aria-hidden="true">
      <component
        :is="game.kept ? RouterLink : 'span'"
        v-for="{ game, place } in graph.dots"
        :key="game.id"
        :to="game.kept ? `/replay/${game.id}` : undefined"
        tabindex="-1"
        class="dot"
        :class="{ won: game.ending === 'won' }"
        :style="place"
        :title="text.point(endingOf(game), game.rating, dateAndTime(game.startedAt))"
      />
    </div>
  </div>
</template>

<style scoped>
.graph {
  position: relative;
  min-height: 12rem;
  margin: 0.4rem 4.6rem 0.4rem 0;
}

.line {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}

polygon {
  fill: var(--accent);
  opacity: 0.1;
}

polyline {
  fill: none;
  stroke: var(--accent);
  stroke-linejoin: round;
  stroke-width: 0.14rem;
  vector-effect: non-scaling-stroke;
}

.rung {
  position: absolute;
  inset-inline: 0;
  border-top: 0.07rem dashed var(--line);
}

.rung span {
  position: absolute;
  left: calc(100% + 0.7rem);
  display: flex;
  align-items: center;
  gap: 0.3rem;
  color: var(--muted);
  font-size: 0.75rem;
  translate: 0 -50%;
}

.face {
  font-size: 1.5rem;
}

.dot {
  position: absolute;
  width: 1.1rem;
  height: 1.1rem;
  padding: 0.28rem;
  translate: -50% -50%;
}

.dot::before {
  display: block;
  height: 100%;
  border: 0.11rem solid var(--accent);
  border-radius: 50%;
  background: var(--surface);
  content: '';
}

.won::before {
  background: var(--accent);
}

a.dot:hover {
  padding: 0.1rem;
}
</style>
