<script setup lang="ts">
import { ChevronLeft, ChevronRight, X } from 'lucide-vue-next';
import { computed } from 'vue';
import AppButton from '@renderer/components/AppButton.vue';
import { useTable } from '@renderer/table/context';
import { sideOf } from '@shared/games/generals/sides';
import { at } from '@shared/lists';
import { REVIEW } from '@shared/text/generals-table';
import { useScene } from '../scene';
import ChanceGraph from './ChanceGraph.vue';
import { isTurningPoint } from './use-review';

const table = useTable();
const scene = useScene();
const { review } = scene;

const isStudied = computed(() => review.turns.length > 0 && review.verdicts.length === review.turns.length);
const mover = computed(() => table.nameOf(scene.view.position.mover));
const titleOf = (index: number): string => REVIEW.turn(index + 1, table.nameOf(at(review.turns, index).seat));
const turningPoints = computed(() =>
  review.verdicts.flatMap((verdict, index) => {
    const side = sideOf(scene.rules, at(review.turns, index).seat);
    return isTurningPoint(verdict) ? { ...verdict, index, side } : [];
  }),
);
</script>

<template>
  <aside class="review" aria-labelledby="generals-review">
    <header>
      <h2 id="generals-review">{{ REVIEW.title }}</h2>
      <AppButton
        variant="ghost"
        size="small"
        :icon="X"
        :label="REVIEW.close"
        aria-keyshortcuts="Backspace"
        @click="review.close()"
      />
    </header>
    <ChanceGraph class="graph" />
    <div class="steps">
      <AppButton :icon="ChevronLeft" :label="REVIEW.previous" @click="review.goTo(review.index - 1)" />
      <AppButton v-if="table.isHost && review.shown" class="wide" @click="table.playOn(review.shown.step)">
        {{ REVIEW.playOn }}
      </AppButton>
      <AppButton
        :icon="ChevronRight"
        :label="REVIEW.next"
        data-choice
        @click="review.goTo(review.index + 1)"
      />
    </div>
    <p v-if="review.failure" role="alert">{{ review.failure }}</p>
    <div class="verdict" aria-live="polite">
      <p v-if="review.shown" class="played">{{ review.shown.words }}</p>
      <template v-if="review.verdict">
        <h3 :class="review.verdict.verdict">
          <span class="stencil">{{ REVIEW.verdicts[review.verdict.verdict] }}</span>
          <span v-if="review.verdict.verdict !== 'best'">
            {{ REVIEW.swingFor(mover, review.verdict.chance, review.verdict.playedChance) }}
          </span>
        </h3>
        <p v-if="review.verdict.verdict !== 'best'">
          <strong>{{ REVIEW.better }}:</strong> {{ review.verdict.summary }}
        </p>
        <p class="faint">{{ review.verdict.reason }}</p>
      </template>
    </div>
    <h3 class="stencil faint">{{ REVIEW.turningPoints }}</h3>
    <ol v-if="turningPoints.length > 0">
      <li v-for="point in turningPoints" :key="point.index" :class="`side-${point.side}`">
        <button type="button" :aria-current="point.index === review.index" @click="review.goTo(point.index)">
          <span class="who">{{ titleOf(point.index) }}</span>
          <abbr :title="REVIEW.verdicts[point.verdict]">{{ REVIEW.marks[point.verdict] }}</abbr>
          <span>{{ REVIEW.swing(point.chance, point.playedChance) }}</span>
        </button>
      </li>
    </ol>
    <p v-else-if="isStudied" class="faint">{{ REVIEW.noTurningPoints }}</p>
    <p v-if="review.shown && !isStudied && !review.failure" class="faint">
      {{ REVIEW.progress(review.verdicts.length, review.turns.length) }}
    </p>
  </aside>
</template>

<style scoped>
.review {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
  box-sizing: border-box;
  padding: 0.8rem 1rem;
  overflow-y: auto;
  background: var(--map-panel);
  box-shadow: 0 0 1rem rgb(0 0 0 / 0.35);
  font-size: 0.88rem;
}

header,
.steps,
h3,
li button {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.4rem;
}

h2 {
  margin: 0;
  font: 600 1.4rem var(--font-display);
}

h3,
p,
ol {
  margin: 0;
  padding: 0;
  font-size: inherit;
  list-style: none;
}

h3 {
  flex-wrap: wrap;
  font-family: inherit;
}

/* On a wide screen the orders bar says this. */
.played {
  display: none;
}

.wide {
  flex: 1;
}

.verdict {
  display: grid;
  flex: none;
  align-content: start;
  gap: 0.25rem;
  min-height: 6.2rem;
  padding: 0.5rem 0.7rem;
  border-radius: 0.5rem;
  background: var(--map-well);
}

.faint {
  color: var(--map-faint);
}

.best {
  color: var(--cheer);
}

.mistake,
.blunder,
abbr {
  color: var(--alarm);
  font-weight: 700;
  text-decoration: none;
}

li button {
  width: 100%;
  min-height: 2rem;
  margin-bottom: 0.2rem;
  padding: 0 0.5rem;
  border: 0;
  border-left: 0.25rem solid var(--banner);
  border-radius: 0.25rem;
  background: none;
  color: inherit;
  font: inherit;
  white-space: nowrap;
  cursor: pointer;
}

li button:is(:hover, [aria-current='true']) {
  background: var(--map-well);
}

.who {
  flex: 1;
  overflow: hidden;
  text-align: left;
  text-overflow: ellipsis;
}

@media (orientation: portrait) {
  /* The graph and the steps share the top, which leaves the verdict in sight. */
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    grid-auto-rows: max-content;
    gap: 0.3rem;
    padding: 0.4rem 0.6rem;
    font-size: 0.8rem;
  }

  .review > * {
    grid-column: 1 / -1;
  }

  .review > header {
    grid-area: 1 / 2;
    align-items: start;
  }

  h2 {
    display: none;
  }

  .review > .graph {
    grid-area: 1 / 1;
  }

  .verdict {
    min-height: 0;
    padding: 0.3rem 0.5rem;
  }

  .played {
    display: block;
  }
}
</style>
