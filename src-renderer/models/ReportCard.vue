<script setup lang="ts">
import { CircleCheck, CircleMinus } from 'lucide-vue-next';
import { computed } from 'vue';
import type { ReportCard } from '@shared/contract/auditions';
import { JOBS } from '@shared/model-jobs';
import { auditionText as text, jobText } from '@shared/text/auditions';
import { day } from '../kit/dates';

const { card } = defineProps<{ card: ReportCard }>();
const PIPS = 5;

const rows = computed(() =>
  JOBS.map((job) => {
    const { verdict, answerMs } = card.jobs[job];
    const { title, does, notGiven } = jobText[job];
    const finding = verdict === 'given' ? does : `${text.whyNot[verdict]} ${notGiven}`;
    return { title, finding, answerMs, trust: card.trust[job] };
  }),
);
const given = computed(() => rows.value.filter(({ trust }) => trust > 0));
const groups = computed(() =>
  [
    { heading: text.given, rows: given.value },
    { heading: text.notGiven, rows: rows.value.filter(({ trust }) => trust === 0) },
  ].filter((group) => group.rows.length > 0),
);
</script>

<template>
  <details class="report-card">
    <summary>
      <strong>{{ text.card }}</strong>
      <span class="muted">{{ text.summary(given.length, JOBS.length) }}</span>
    </summary>
    <template v-for="group in groups" :key="group.heading">
      <h4>{{ group.heading }}</h4>
      <ul :aria-label="group.heading">
        <li v-for="{ title, finding, answerMs, trust } in group.rows" :key="title">
          <component :is="trust ? CircleCheck : CircleMinus" :class="{ trust }" aria-hidden="true" />
          <strong>{{ title }}</strong>
          <span class="grade">
            <template v-if="trust">
              {{ text.grade(trust) }}
              <i v-for="pip in PIPS" :key="pip" :class="{ lit: pip <= Math.ceil(trust * PIPS) }" />
            </template>
          </span>
          <p class="muted">{{ finding }}</p>
          <span v-if="answerMs !== null" class="muted pace">{{ text.pace(answerMs) }}</span>
        </li>
      </ul>
    </template>
    <footer class="muted">{{ text.held(day(card.at), card.ms) }}</footer>
  </details>
</template>

<style scoped>
.report-card {
  margin-block: 0.4rem 0.2rem;
  padding: 0.5rem 0.8rem;
  border-radius: var(--radius);
  background: var(--raised);
  box-shadow: var(--shadow);
}

summary {
  cursor: pointer;
}

summary strong {
  margin-right: 0.6rem;
  font-family: var(--font-display);
  font-size: 1.05rem;
}

summary span {
  display: inline-block;
}

h4,
footer {
  margin: 0.55rem 0 0;
  padding-top: 0.55rem;
  border-top: 0.07rem solid var(--line);
}

h4 {
  color: var(--muted);
  font: 600 0.72rem var(--font-ui);
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

ul {
  margin: 0;
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  column-gap: 0.5rem;
  margin-top: 0.45rem;
}

li svg {
  grid-row: span 2;
  width: 1.05rem;
  height: 1.25rem;
  color: var(--muted);
}

li svg.trust {
  color: var(--good);
}

li strong {
  font-weight: 600;
}

.grade,
.pace {
  text-align: end;
  white-space: nowrap;
}

i {
  display: inline-block;
  width: 0.5rem;
  height: 0.5rem;
  margin-left: 0.13rem;
  border-radius: 50%;
  background: var(--line);
}

i.lit {
  background: var(--accent);
}

@media (max-width: 560px) {
  li {
    grid-template-columns: auto minmax(0, 1fr);
  }

  li svg {
    grid-row: span 4;
  }

  .grade,
  .pace {
    text-align: start;
  }
}
</style>
