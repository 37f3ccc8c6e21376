<script setup lang="ts">
import { ArrowLeft, ArrowRight, ChevronDown } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { THEMES, type Theme } from '@shared/games/generals/puzzles';
import { appText } from '@shared/text/app';
import { PUZZLES as text, THEME_TEXT } from '@shared/text/puzzles';
import AppButton from '../components/AppButton.vue';
import { useDialogs } from '../stores/dialogs';
import PuzzlePlayer from './PuzzlePlayer.vue';
import PuzzleRating from './PuzzleRating.vue';
import RecentResults from './RecentResults.vue';
import ThemeDialog from './ThemeDialog.vue';
import ThemeIcon from './ThemeIcon.vue';
import { useTraining } from './use-training';

const [route, router] = [useRoute(), useRouter()];
const theme = computed(() => THEMES.find((known) => known === route.query.theme) ?? null);
const { training, turns, serial, failure, refresh, next } = useTraining(() => theme.value);
const isChoosing = ref(false);
useDialogs().game = 'generals';

const change = computed(() => (training.value?.result ? training.value.record.recent.at(-1)?.change : null));

function choose(chosen: Theme | null): void {
  isChoosing.value = false;
  void router.replace({ query: chosen ? { theme: chosen } : {} });
}
</script>

<template>
  <div class="puzzles" data-game="generals">
    <header>
      <AppButton variant="ghost" :icon="ArrowLeft" :label="appText.back" @click="router.push('/')" />
      <h1>{{ text.title }}</h1>
      <AppButton size="small" :title="text.chooseTheme" aria-haspopup="dialog" @click="isChoosing = true">
        <ThemeIcon :theme />{{ (theme ? THEME_TEXT[theme] : text.mix).name
        }}<ChevronDown aria-hidden="true" />
      </AppButton>
    </header>
    <main>
      <PuzzlePlayer
        v-if="training?.puzzle"
        :key="serial"
        v-slot="{ isOver }"
        v-model:turns="turns"
        :puzzle="training.puzzle"
        :hint-note="training.rated && !training.result ? text.hintNote : undefined"
        @wrong="refresh"
        @hint="refresh"
        @solved="refresh"
        @revealed="refresh"
      >
        <AppButton
          v-if="isOver || training.result"
          :variant="isOver ? 'primary' : 'secondary'"
          size="large"
          :icon="ArrowRight"
          aria-keyshortcuts="N"
          :data-choice="isOver || undefined"
          @click="next"
        >
          {{ text.next }}
        </AppButton>
        <section class="standing">
          <h2 class="stencil">{{ text.rating }}</h2>
          <PuzzleRating :record="training.record" :change />
          <RecentResults :recent="training.record.recent" />
          <p v-if="!training.rated && !training.result">{{ text.unrated }}</p>
        </section>
      </PuzzlePlayer>
      <div v-else-if="training" class="empty">
        <ThemeIcon :theme />
        <h2>{{ text.nothingWaits }}</h2>
        <p class="muted">{{ text.nothingWaitsNote }}</p>
        <AppButton variant="primary" @click="choose(null)">{{ text.open }}</AppButton>
      </div>
      <p v-else-if="failure || theme === 'own'" class="empty muted" role="status">
        {{ failure ?? text.searching }}
      </p>
    </main>
    <ThemeDialog v-if="isChoosing" :current="theme" @choose="choose" @close="isChoosing = false" />
  </div>
</template>

<style scoped>
.puzzles {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

header {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  min-height: 3rem;
  padding-inline: 0.4rem;
  border-bottom: 0.07rem solid var(--line);
  background: var(--surface);
}

h1 {
  flex: 1;
  font-size: 1.2rem;
}

.standing {
  display: grid;
  gap: 0.3rem;
  padding-top: 0.6rem;
  border-top: 0.07rem solid var(--map-rule);
}

.standing > :is(h2, p:not(.rating)) {
  color: var(--map-faint);
  font-size: 0.8rem;
}

.empty {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 0.8rem;
  max-width: 30rem;
  height: 100%;
  margin-inline: auto;
  padding: 1rem;
  text-align: center;
}

.empty > svg {
  color: var(--accent);
  font-size: 3rem;
}
</style>
