<!-- The way to the day's table, and its result afterwards. -->
<script setup lang="ts">
import { Newspaper, Play } from 'lucide-vue-next';
import type { Day } from '@shared/days';
import { dailyText, squareText } from '@shared/text/daily';
import { attempt } from '../../bridge';
import AppButton from '../../components/AppButton.vue';
import GameCover from '../../components/GameCover.vue';
import { openTable } from '../../games/launch';
import { gameUi } from '../../games/registry';
import DayResult from '../DayResult.vue';
import LoadProblem from '../../components/LoadProblem.vue';
import { useDay } from '../use-day';
import { pictureOf } from './picture';

const { day } = defineProps<{ day: Day }>();
const { view, problem, load } = useDay('daily.square', day);

const open = async () => openTable(await attempt('daily.deal', { day }));
</script>

<template>
  <LoadProblem v-if="problem" :message="problem" :action="dailyText.retry" @act="load" />
  <div v-else class="square">
    <GameCover :game="gameUi('scorpion')" />
    <DayResult v-if="view?.result" game="scorpion" :day :result="view.result" :picture="pictureOf(view)">
      <AppButton v-if="view.table" :icon="Newspaper" @click="open">{{ squareText.read }}</AppButton>
    </DayResult>
    <div v-else-if="view" class="words">
      <h2>{{ squareText.title }}</h2>
      <p>{{ squareText.rules }}</p>
      <p class="muted">{{ squareText.scoring }}</p>
      <AppButton variant="primary" size="large" :icon="Play" @click="open">
        {{ view.table ? squareText.resume : squareText.start }}
      </AppButton>
    </div>
  </div>
</template>

<style scoped>
.square {
  display: grid;
  grid-template-columns: minmax(0, 34rem) 24rem;
  place-content: center;
  align-items: center;
  gap: 2.5rem;
  min-height: 100%;
  padding: 1.25rem;
}

.game-cover {
  border-radius: var(--radius-large);
  box-shadow: var(--shadow-large);
}

.words {
  display: grid;
  gap: 0.9rem;
}

h2 {
  font-size: 1.9rem;
}

@container table (max-width: 50rem) {
  .square {
    grid-template-columns: minmax(0, 28rem);
    align-content: start;
    gap: 1.2rem;
  }

  h2 {
    font-size: 1.5rem;
  }
}
</style>
