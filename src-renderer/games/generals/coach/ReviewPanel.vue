<script setup lang="ts">
import { ChevronLeft, ChevronRight, X } from 'lucide-vue-next';
import { computed, useTemplateRef, watch } from 'vue';
import AppButton from '@renderer/components/AppButton.vue';
import AppSelect from '@renderer/components/AppSelect.vue';
import { useTable } from '@renderer/table/context';
import { REVIEW } from '@shared/text/generals-review';
import { useScene } from '../scene';
import CauseIcon from './CauseIcon.vue';
import ChanceGraph from './ChanceGraph.vue';
import TurnAccount from './TurnAccount.vue';

const table = useTable();
const { review } = useScene();

const isStudied = computed(() => review.turns.length > 0 && review.accounts.length === review.turns.length);
const viewers = computed(() => review.people.map((value) => ({ value, label: table.nameOf(value) })));

const account = useTemplateRef('account');
watch(
  () => review.index,
  () => account.value?.scrollTo(0, 0),
);
</script>

<template>
  <aside class="review" aria-labelledby="generals-review" :data-studied="isStudied">
    <header>
      <h2 id="generals-review">{{ REVIEW.title }}</h2>
      <AppSelect
        v-if="table.isHost && viewers.length > 1"
        :model-value="review.seat"
        :label="REVIEW.seenBy"
        hide-label
        :options="viewers"
        @update:model-value="review.open($event)"
      />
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
    <div ref="account" class="account" aria-live="polite" tabindex="0">
      <TurnAccount v-if="review.account" :account="review.account" />
    </div>
    <div class="moments">
      <h3 class="stencil faint">{{ REVIEW.turningPoints }}</h3>
      <ol v-if="review.turningPoints.length > 0">
        <li v-for="{ from, to, main } in review.turningPoints" :key="main.turn + main.part">
          <button
            type="button"
            :class="{ fall: to < from }"
            :aria-current="main.turn === review.index"
            @click="review.goTo(main.turn)"
          >
            <span class="sr-only">{{ REVIEW.turnNumber(main.turn + 1) }}</span>
            <span class="number faint" aria-hidden="true">{{ main.turn + 1 }}</span>
            <CauseIcon :cause="main.cause" />
            <span class="who">{{ REVIEW.cause(main.cause, review.moverOf(main.turn)) }}</span>
            <span>{{ REVIEW.swing(from, to) }}</span>
          </button>
        </li>
      </ol>
      <p v-else-if="isStudied" class="faint">{{ REVIEW.noTurningPoints }}</p>
      <p v-if="review.shown && !isStudied && !review.failure" class="faint">
        {{ REVIEW.progress(review.accounts.length, review.turns.length) }}
      </p>
    </div>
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

.wide {
  flex: 1;
}

/* The list stays where it is while the account above it changes. */
.account {
  display: grid;
  flex: 1 1 0;
  align-content: start;
  gap: 0.4rem;
  min-height: 9rem;
  overflow-y: auto;
}

.moments {
  flex: none;
  position: relative;
  max-height: 23%;
  overflow-y: auto;
}

.moments h3 {
  position: sticky;
  top: 0;
  background: var(--map-panel);
}

.number {
  min-width: 1.2rem;
  text-align: right;
}

.faint {
  color: var(--map-faint);
}

li button {
  width: 100%;
  min-height: 1.6rem;
  margin-top: 0.1rem;
  padding: 0 0.3rem;
  border: 0;
  border-left: 0.25rem solid var(--cheer);
  border-radius: 0.25rem;
  background: none;
  color: inherit;
  font: inherit;
  white-space: nowrap;
  cursor: pointer;
}

li .fall {
  border-color: var(--alarm);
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

  .account,
  .moments {
    min-height: 0;
    max-height: none;
    overflow: visible;
  }
}
</style>
