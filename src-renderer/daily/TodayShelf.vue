<!-- The home screen's way to each of today's challenges. It is drawn at once, and asks how they stand afterwards. -->
<script setup lang="ts">
import { Check, Star } from 'lucide-vue-next';
import { computed, onMounted } from 'vue';
import { RouterLink } from 'vue-router';
import { isStarred } from '@shared/daily';
import { dailyText } from '@shared/text/daily';
import AppButton from '../components/AppButton.vue';
import { GAMES } from '../games/registry';
import { nextPaint } from '../kit/next-paint';
import { describeStanding, ICONS } from './looks';
import OpponentTile from './OpponentTile.vue';
import { useProgress } from './progress';
import StreakMark from './StreakMark.vue';
import { useToday } from './today';
import TodayTile from './TodayTile.vue';

const PLACES = ['ladder', 'puzzles', 'lessons'] as const;

const today = useToday();
const progress = useProgress();
onMounted(() => nextPaint().then(progress.load));

const tiles = computed(() =>
  GAMES.map(({ id, title }) => {
    const standing = progress.days?.[id][today.value];
    const note = standing ? describeStanding(id, standing) : dailyText.invitations[id];
    const mark = isStarred(id, standing?.result) ? Star : Check;
    return { id, title, note, done: standing?.done, icon: standing?.done ? mark : ICONS[id] };
  }),
);
</script>

<template>
  <section aria-labelledby="today-heading">
    <header>
      <h2 id="today-heading">{{ dailyText.today }}</h2>
      <nav :aria-label="dailyText.more">
        <AppButton
          v-for="place in PLACES"
          :key="place"
          variant="ghost"
          size="small"
          @click="$router.push(`/${place}`)"
        >
          {{ dailyText[place] }}
        </AppButton>
      </nav>
    </header>
    <div class="tiles">
      <TodayTile
        v-for="{ id, title, note, done, icon } in tiles"
        :key="id"
        :as="RouterLink"
        :to="`/daily/${id}/${today}`"
        :data-game="id"
        :kicker="title"
        :title="dailyText.names[id]"
        :note
      >
        <span class="badge" :class="{ done }"><component :is="icon" aria-hidden="true" /></span>
        <template #corner><StreakMark :days="progress.streaks(id, today).current" /></template>
      </TodayTile>
      <OpponentTile />
    </div>
  </section>
</template>

<style scoped>
header {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-bottom: 0.2rem;
}

h2 {
  font-size: 1.15rem;
}

nav {
  display: flex;
}

.tiles {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0.7rem;
}

.badge {
  display: grid;
  place-items: center;
  width: 100%;
  height: 100%;
  border-radius: 50%;
  font-size: 1.35rem;
}

.done {
  background: var(--accent);
  color: var(--on-accent);
}

@media (max-width: 900px) {
  .tiles {
    grid-template-columns: repeat(auto-fit, minmax(min(max(17rem, 40%), 100%), 1fr));
    gap: 0.5rem;
  }
}
</style>
