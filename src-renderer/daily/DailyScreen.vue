<script setup lang="ts">
import { ArrowLeft, CalendarDays } from 'lucide-vue-next';
import { computed, defineAsyncComponent, onMounted, ref, useTemplateRef, watch, type Component } from 'vue';
import { useRouter } from 'vue-router';
import { isDay, localDay, type Day } from '@shared/days';
import { GAME_IDS, type GameId } from '@shared/games/types';
import { appText } from '@shared/text/app';
import { dailyText } from '@shared/text/daily';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import { useDialogs } from '../stores/dialogs';
import { useProfiles } from '../stores/profiles';
import TableArea from '../table/TableArea.vue';
import { longDate } from './day-names';
import DayCalendar from './DayCalendar.vue';
import { ICONS } from './looks';
import { useProgress } from './progress';
import StreakMark from './StreakMark.vue';
import { useToday } from './today';

const CHALLENGES: Record<GameId, Component> = {
  generals: defineAsyncComponent(() => import('./DailyPuzzle.vue')),
  scorpion: defineAsyncComponent(() => import('./square/DailySquare.vue')),
  theory: defineAsyncComponent(() => import('./case/DailyCase.vue')),
};

const props = defineProps<{ game: GameId; day?: string }>();
const router = useRouter();
const today = useToday();
const progress = useProgress();
const profiles = useProfiles();
const dialogs = useDialogs();
const day = computed(() => (props.day && isDay(props.day) ? props.day : localDay()));

const calendarOpen = ref(false);
watch(calendarOpen, progress.load, { immediate: true });

function show(date: Day): void {
  calendarOpen.value = false;
  void router.replace(`/daily/${props.game}/${date}`);
}

watch(
  () => [props.game, props.day],
  () => {
    dialogs.game = props.game;
    // The address names the day, so that neither midnight nor a reload swaps a challenge that is under way.
    if (props.day !== day.value) show(day.value);
  },
  { immediate: true },
);

const heading = useTemplateRef('heading');
onMounted(() => heading.value?.focus());
</script>

<template>
  <div class="daily" :data-game="game">
    <header>
      <AppButton variant="ghost" :icon="ArrowLeft" :label="appText.back" @click="$router.push('/')" />
      <h1 ref="heading" tabindex="-1">{{ longDate(day) }}</h1>
      <AppButton v-if="day !== today" class="to-today" size="small" @click="show(today)">{{
        dailyText.toToday
      }}</AppButton>
      <nav :aria-label="dailyText.challenges">
        <RouterLink v-for="id in GAME_IDS" :key="id" :to="`/daily/${id}/${day}`" :data-game="id" replace>
          <component :is="ICONS[id]" aria-hidden="true" />{{ dailyText.names[id] }}
        </RouterLink>
      </nav>
      <StreakMark :days="progress.streaks(game, today).current" />
      <AppButton variant="ghost" :icon="CalendarDays" @click="calendarOpen = true">
        <span class="word">{{ dailyText.calendar }}</span>
      </AppButton>
    </header>
    <main>
      <TableArea
        ><component
          :is="CHALLENGES[game]"
          v-if="profiles.currentId"
          :key="`${profiles.currentId} ${game} ${day}`"
          :day
      /></TableArea>
    </main>
    <AppDialog
      v-model:open="calendarOpen"
      :title="dailyText.names[game]"
      :description="dailyText.calendarNote"
      :data-game="game"
    >
      <DayCalendar :game :day :today @pick="show" />
    </AppDialog>
  </div>
</template>

<style scoped>
.daily {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.5rem;
  min-height: 3rem;
  padding-inline: 0.4rem;
  border-bottom: 0.07rem solid var(--line);
  background: var(--surface);
}

h1 {
  font-size: 1.2rem;
}

nav {
  display: flex;
  align-self: stretch;
  margin-left: auto;
}

a {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
  padding-inline: 0.9rem;
  color: var(--muted);
  font-weight: 600;
  text-decoration: none;
}

a:hover,
a[aria-current] {
  color: var(--accent);
}

a[aria-current] {
  box-shadow: inset 0 -0.2rem var(--accent);
}

nav + * {
  margin-left: 1rem;
}

@media (max-width: 800px) {
  h1 {
    flex: 1;
    font-size: 1.05rem;
  }

  nav {
    flex-basis: 100%;
    order: 1;
    min-height: 2.75rem;
  }

  nav + * {
    margin: 0;
  }

  a {
    flex: 1;
    padding: 0;
    font-size: 0.9rem;
  }

  .word {
    position: absolute;
    clip-path: inset(50%);
    width: 1px;
    overflow: hidden;
  }
}
</style>
