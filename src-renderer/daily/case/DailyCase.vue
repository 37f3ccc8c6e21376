<script setup lang="ts">
import { computed } from 'vue';
import type { Day } from '@shared/days';
import type { CaseStep } from '@shared/games/theory/case';
import type { Entry } from '@shared/games/theory/contract';
import { caseText } from '@shared/text/daily-case';
import { dailyText } from '@shared/text/daily';
import ChainLine from '../../games/theory/board/ChainLine.vue';
import StringBoard from '../../games/theory/board/StringBoard.vue';
import '../../games/theory/theory.css';
import { kept } from '../../kit/kept';
import DayResult from '../DayResult.vue';
import LoadProblem from '../../components/LoadProblem.vue';
import CaseCards from './CaseCards.vue';
import CaseLedge from './CaseLedge.vue';
import { useCase } from './use-case';

const SQUARES = { accomplice: '🟦', culprit: '🟥' };

const { day } = defineProps<{ day: Day }>();
const { view, problem, load, last, remark, isHalfTold, step, nudge, takeBack } = useCase(day);
const typed = kept(`case-word:${day}`, '');

const fromKeyword = (steps: CaseStep[]): Entry[] => [
  { text: view.value?.cards.keyword ?? '', role: 'keyword' },
  ...steps,
];
const picture = computed(
  () => `🟨${view.value?.trail.map(({ role }) => (role ? SQUARES[role] : '⬜')).join('')}`,
);

async function pin(): Promise<void> {
  const text = typed.value;
  // A quick typist may be into the next word by the time that this one is pinned.
  if (text.trim() && (await step(text)) && typed.value.startsWith(text))
    typed.value = typed.value.slice(text.length);
}
</script>

<template>
  <LoadProblem v-if="problem" :message="problem" :action="dailyText.retry" @act="load" />
  <div v-else class="case theory-look" data-testid="case" :data-steps="view?.trail.length">
    <div class="scenery th-cork" />
    <p v-if="!view" class="opening th-paper th-pinned" role="status">{{ caseText.opening }}</p>
    <template v-else>
      <div class="side">
        <section class="file th-paper th-pinned th-keyword">
          <h2>{{ view.cards.title }}</h2>
          <dl v-if="!view.route">
            <div>
              <dt class="th-label">{{ caseText.steps }}</dt>
              <dd>{{ view.trail.length }}</dd>
            </div>
            <div>
              <dt class="th-label">{{ caseText.par }}</dt>
              <dd>{{ view.par }}</dd>
            </div>
          </dl>
        </section>
        <DayResult
          v-if="view.route"
          game="theory"
          :day
          :result="{ score: view.trail.length, par: view.par, help: view.nudges }"
          :picture
        />
        <CaseCards v-else :view @reach="step" />
      </div>
      <StringBoard
        class="string"
        :entries="fromKeyword(view.trail)"
        :label="caseText.board"
        :complete="!!view.route"
        :stamped="!!view.route"
      />
      <section v-if="view.route" class="route th-paper th-pinned">
        <h2 class="th-label">{{ caseText.parsRoute }}</h2>
        <ChainLine :list="{ entries: fromKeyword(view.route) }" />
      </section>
      <CaseLedge
        v-else
        v-model="typed"
        class="foot"
        :last
        :remark
        :is-half-told
        :can-take-back="view.trail.length > 0"
        @pin="pin"
        @nudge="nudge"
        @take-back="takeBack"
      />
    </template>
  </div>
</template>

<style scoped>
.case {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) auto / 19rem minmax(0, 1fr);
  height: calc(100% - 1.4rem);
  margin: 0.7rem;
  overflow: hidden;
  border: 0.5rem solid var(--th-wood);
  border-radius: 0.7rem;
  isolation: isolate;
}

.opening {
  grid-area: 1 / 1 / -1 / -1;
  place-self: center;
  padding: 1.2rem 1.5rem 1rem;
  font-family: var(--font-typewriter);
}

.side {
  display: grid;
  align-content: start;
  gap: 1rem;
  padding: 1.2rem 0.6rem 0.6rem 1.2rem;
}

.file {
  display: grid;
  gap: 0.5rem;
  padding: 1.1rem 0.9rem 0.6rem;
  rotate: -1deg;
}

.file h2 {
  font: 1.2rem / 1.2 var(--font-typewriter);
}

dl {
  display: flex;
  justify-content: space-around;
  text-align: center;
}

dd {
  font: 600 2rem / 1.1 var(--font-condensed);
}

.string {
  margin: 0.8rem;
}

.foot,
.route {
  grid-column: 1 / -1;
}

.route {
  display: grid;
  gap: 0.3rem;
  margin: 0 1.2rem 1.2rem;
  padding: 0.8rem 1rem;
  font-size: 1.15rem;
}

@container table (max-width: 50rem) {
  .case {
    grid-template: auto auto minmax(14rem, 1fr) / minmax(0, 1fr);
    height: auto;
    min-height: 100%;
    margin: 0;
    border: 0;
    border-radius: 0;
  }

  .side {
    gap: 0.6rem;
    padding: 0.7rem 0.6rem;
  }

  .file {
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.6rem 0.6rem 0.3rem;
  }

  .file h2,
  .route {
    font-size: 0.95rem;
  }

  dl {
    gap: 0.7rem;
  }

  dd {
    font-size: 1.4rem;
  }

  /* What is typed into stays in the top half, clear of the keyboard. */
  .string {
    order: 1;
    margin: 0.4rem;
  }

  .route {
    margin: 0.3rem 0.6rem;
  }
}
</style>
