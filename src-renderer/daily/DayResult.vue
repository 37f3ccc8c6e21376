<!-- A finished challenge: how it went, the streak, a result to copy that gives nothing away, and the day's next challenge. -->
<script setup lang="ts">
import { ArrowRight, Copy } from 'lucide-vue-next';
import { computed, watch } from 'vue';
import { againstPar, type DayResult } from '@shared/daily';
import type { Day } from '@shared/days';
import { GAME_IDS, type GameId } from '@shared/games/types';
import { dailyText } from '@shared/text/daily';
import AppButton from '../components/AppButton.vue';
import { gameUi } from '../games/registry';
import { copyText } from '../kit/export';
import { useProgress } from './progress';
import StreakMark from './StreakMark.vue';
import { useToday } from './today';

const { game, day, result, picture } = defineProps<{
  game: GameId;
  day: Day;
  result: DayResult;
  /** Coloured squares, in a line or two. */
  picture: string;
}>();

const today = useToday();
const progress = useProgress();
watch(() => result.score, progress.load, { immediate: true });

const streak = computed(() => progress.streaks(game, today.value).current);
const next = computed(() =>
  GAME_IDS.find((id) => id !== game && progress.days && !progress.days[id][day]?.done),
);
const score = computed(() => dailyText.scores[game](result));
const help = computed(() => result.help > 0 && dailyText.help[game](result.help));

function copy(): Promise<void> {
  const run = day === today.value && streak.value > 1 && `🔥 ${dailyText.streak(streak.value)}`;
  const lines = [dailyText.shareTitle(gameUi(game).title, day), score.value, picture, help.value, run];
  return copyText(lines.filter(Boolean).join('\n'));
}
</script>

<template>
  <section class="day-result panel" data-testid="day-result">
    <div role="status">
      <h2>{{ result.gaveUp ? dailyText.gaveUp : dailyText.cheers[game][againstPar(game, result)] }}</h2>
      <p class="score">{{ score }}</p>
      <p v-if="help" class="muted">{{ help }}</p>
    </div>
    <StreakMark :days="streak" spelled-out />
    <AppButton variant="primary" :icon="Copy" @click="copy">{{ dailyText.copy }}</AppButton>
    <slot />
    <AppButton v-if="next" :icon="ArrowRight" @click="$router.push(`/daily/${next}/${day}`)">
      {{ dailyText.another(dailyText.names[next]) }}
    </AppButton>
  </section>
</template>

<style scoped>
.day-result {
  display: grid;
  gap: 0.45rem;
  padding: 0.9rem;
  font-family: var(--font-ui);
  text-align: center;
  animation: arrive calc(0.35s * var(--motion)) ease-out;
}

h2 {
  color: var(--accent);
  font-size: 1.35rem;
}

.score {
  font-size: 1.1rem;
  font-weight: 600;
}

.streak {
  justify-self: center;
}

@keyframes arrive {
  from {
    opacity: 0;
    scale: 0.9;
  }
}
</style>
