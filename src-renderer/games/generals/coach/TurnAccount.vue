<!-- The coach's account of the turn on show: the draw before it, the turn, and a better one. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Account } from '@shared/games/generals/advice';
import { wordsOf } from '@shared/games/generals/claims';
import { isMistake, shiftOf, type Change } from '@shared/games/generals/swings';
import { REVIEW } from '@shared/text/generals-review';
import { useScene } from '../scene';
import CauseIcon from './CauseIcon.vue';
import ReviewActions from './ReviewActions.vue';
import TacticTags from './TacticTags.vue';

/** A smaller change is passed over, unless it is part of a swing. */
const TELLING_POINTS = 8;

const { account } = defineProps<{ account: Account }>();
const { review } = useScene();

const isTelling = (change: Change): boolean =>
  Math.abs(shiftOf(change)) >= TELLING_POINTS ||
  review.turningPoints.some(({ parts }) =>
    parts.some(({ turn, part }) => turn === change.turn && part === change.part),
  );
const partOf = (part: Change['part']) =>
  review.changes.find((it) => it.turn === review.index && it.part === part);

const draw = computed(() => {
  const change = partOf('draw');
  if (!change || !account.draw || !isTelling(change)) return null;
  const { cards, rise, fall } = account.draw;
  return { change, words: `${REVIEW.drew(cards)} ${wordsOf(change.to > change.from ? rise : fall)}` };
});
const isGrave = computed(() => isMistake(account.verdict));
const turn = computed(() => partOf('turn'));
/** A swing that took several steps, where this turn holds the largest. */
const slide = computed(() =>
  review.turningPoints.find(({ main, parts }) => main.turn === review.index && parts.length > 1),
);
</script>

<template>
  <section v-if="draw" class="part">
    <h3>
      <CauseIcon cause="draw" />
      <span class="name">{{ REVIEW.cause('draw', review.moverOf(review.index)) }}</span>
      {{ REVIEW.swing(draw.change.from, draw.change.to) }}
    </h3>
    <p>{{ draw.words }}</p>
  </section>
  <section v-if="turn" class="part">
    <h3 v-if="isTelling(turn)">
      <CauseIcon :cause="turn.cause" />
      <span class="name">{{ REVIEW.cause(turn.cause, review.moverOf(review.index)) }}</span>
      {{ REVIEW.swing(turn.from, turn.to) }}
    </h3>
    <p>
      <span v-if="isGrave || !isTelling(turn)" class="verdict stencil" :class="account.verdict">{{
        REVIEW.verdicts[account.verdict]
      }}</span>
      <span class="played">{{ account.played }}</span>
      <TacticTags :tactics="account.tactics" />{{ wordsOf(account.points) }}
    </p>
    <template v-if="account.better">
      <p class="better">
        <strong>{{ REVIEW.better(account.better.chance, review.moverOf(review.index)) }}</strong>
        {{ account.better.summary }}
      </p>
      <p v-if="isGrave || isTelling(turn)" class="faint">
        <TacticTags :tactics="account.better.tactics" />{{ account.better.reason }}
      </p>
    </template>
    <ReviewActions v-if="review.shown" class="actions" :shown="review.shown" :account />
  </section>
  <section v-if="slide" class="part">
    <h3>{{ REVIEW.madeOf(slide.from, slide.to) }}</h3>
    <p v-for="part in slide.parts" :key="part.turn + part.part" class="share">
      <CauseIcon :cause="part.cause" />
      <span class="name"
        >{{ REVIEW.turnNumber(part.turn + 1) }} ·
        {{ REVIEW.cause(part.cause, review.moverOf(part.turn)) }}</span
      >
      {{ REVIEW.shift(shiftOf(part)) }}
    </p>
  </section>
</template>

<style scoped>
.part {
  display: grid;
  gap: 0.3rem;
  padding: 0.5rem 0.7rem;
  border-radius: 0.5rem;
  background: var(--map-well);
  line-height: 1.3;
}

h3,
.share {
  display: flex;
  align-items: center;
  gap: 0.35rem;
  font-family: inherit;
  font-size: inherit;
}

h3 {
  font-weight: 700;
}

h3,
p {
  margin: 0;
}

.name {
  flex: 1;
}

.verdict {
  margin-right: 0.4rem;
}

.best {
  color: var(--cheer);
}

.mistake,
.blunder {
  color: var(--alarm);
}

.better {
  padding-top: 0.3rem;
  border-top: 0.07rem solid var(--map-rule);
}

.faint {
  color: var(--map-faint);
}

/* On a wide screen the orders bar has these. */
.played,
div.actions {
  display: none;
}

@media (orientation: portrait) {
  .part {
    padding: 0.3rem 0.5rem;
  }

  div.actions {
    display: flex;
  }

  .played {
    display: inline;
    margin-right: 0.3em;
  }
}
</style>
