<script setup lang="ts">
import { Check, ChevronLeft, ChevronRight, Star } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { isStarred } from '@shared/daily';
import { addDays, isDay, type Day } from '@shared/days';
import type { GameId } from '@shared/games/types';
import { range } from '@shared/lists';
import { dailyText } from '@shared/text/daily';
import AppButton from '../components/AppButton.vue';
import { longDate, monthName, weekdayName } from './day-names';
import { describeStanding } from './looks';
import { useProgress } from './progress';
import StreakMark from './StreakMark.vue';

const A_MONDAY = '2024-01-01';

const { game, day, today } = defineProps<{ game: GameId; day: Day; today: Day }>();
defineEmits<{ pick: [day: Day] }>();

const progress = useProgress();
const played = computed(() => progress.days?.[game] ?? {});
const streaks = computed(() => progress.streaks(game, today));

const firstOf = (date: Day): Day => `${date.slice(0, 8)}01`;
const month = ref(firstOf(day));
/** Days beyond today that were reached by a clock that has since gone back stay open. */
const ahead = computed(() => [day, ...Object.keys(played.value)].filter((date) => date > today).sort());

const later = computed(() => {
  const next = firstOf(addDays(month.value, 31));
  return next <= today ? next : ahead.value.map(firstOf).find((first) => first > month.value);
});
const earlier = computed(() => {
  const open = [today, ...ahead.value].map(firstOf).findLast((first) => first < month.value);
  return open ?? firstOf(addDays(month.value, -1));
});

const dates = computed(() =>
  range(31)
    .map((index) => addDays(month.value, index))
    .filter((date) => firstOf(date) === month.value)
    .map((date) => {
      const standing = played.value[date];
      return {
        date,
        column: new Date(date).getUTCDay() || 7,
        state: standing && (standing.done ? 'done' : 'begun'),
        isStarred: isStarred(game, standing?.result),
        isOpen: date <= today || ahead.value.includes(date),
        label: standing ? dailyText.dayIs(longDate(date), describeStanding(game, standing)) : longDate(date),
      };
    }),
);
</script>

<template>
  <div class="calendar">
    <div class="month">
      <AppButton
        variant="ghost"
        :icon="ChevronLeft"
        :label="dailyText.earlierMonth"
        :disabled="!isDay(earlier)"
        @click="month = earlier"
      />
      <h3 aria-live="polite">{{ monthName(month) }}</h3>
      <AppButton
        variant="ghost"
        :icon="ChevronRight"
        :label="dailyText.laterMonth"
        :disabled="!later || !isDay(later)"
        @click="month = firstOf(later ?? month)"
      />
    </div>
    <div class="dates">
      <span v-for="index in range(7)" :key="index" class="weekday muted" aria-hidden="true">
        {{ weekdayName(addDays(A_MONDAY, index)) }}
      </span>
      <button
        v-for="{ date, column, state, isStarred: starred, isOpen, label } in dates"
        :key="date"
        :class="[state, { shown: date === day }]"
        :style="{ gridColumn: column }"
        :disabled="!isOpen"
        :aria-label="label"
        :title="label"
        :aria-current="date === today ? 'date' : undefined"
        @click="$emit('pick', date)"
      >
        {{ Number(date.slice(8)) }}
        <component
          :is="starred ? Star : Check"
          v-if="state === 'done'"
          :class="{ starred }"
          aria-hidden="true"
        />
      </button>
    </div>
    <p class="runs">
      <StreakMark :days="streaks.current" spelled-out />
      <span v-if="streaks.best > streaks.current">{{ dailyText.bestStreak(streaks.best) }}</span>
      <span class="key muted"><Star class="starred" aria-hidden="true" />{{ dailyText.starred }}</span>
    </p>
  </div>
</template>

<style scoped>
.month,
.runs,
.key {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

.dates {
  display: grid;
  grid-template: auto repeat(6, 2.9rem) / repeat(7, minmax(0, 1fr));
  gap: 0.3rem;
  margin-block: 0.4rem;
  text-align: center;
}

.weekday,
.runs {
  font-size: 0.85rem;
}

.dates button {
  position: relative;
  padding: 0;
  border: 0.12rem solid transparent;
  border-radius: var(--radius);
  background: var(--sunken);
  font-weight: 600;
}

.dates button:disabled {
  background: none;
  opacity: 0.4;
}

.dates button:enabled:hover {
  border-color: var(--accent);
}

.dates .begun {
  border: 0.12rem dashed var(--accent);
  background: var(--accent-soft);
}

.dates .done {
  background: var(--accent);
  color: var(--on-accent);
}

.dates .shown {
  box-shadow:
    0 0 0 0.1rem var(--surface),
    0 0 0 0.22rem var(--ink);
}

[aria-current] {
  text-decoration: underline 0.14rem;
  text-underline-offset: 0.25rem;
}

.dates svg {
  position: absolute;
  top: 0.1rem;
  right: 0.1rem;
  font-size: 0.7rem;
}

.starred {
  fill: var(--gold);
}

.runs {
  flex-wrap: wrap;
  gap: 0.2rem 0.8rem;
}

.key {
  gap: 0.3em;
}
</style>
