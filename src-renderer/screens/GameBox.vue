<script setup lang="ts">
import { BookOpen, GraduationCap, Play, Repeat, Users } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import type { TableSetup } from '@shared/contract/tables';
import { appText } from '@shared/text/app';
import AppButton from '../components/AppButton.vue';
import GameCover from '../components/GameCover.vue';
import type { GameUi } from '../games/game-ui';
import { startQuickPlay, startTable, startTutorial } from '../games/launch';
import { toast } from '../kit/toasts';
import { forToday } from '../profiles/seats';
import { useDialogs } from '../stores/dialogs';
import { useSettings } from '../stores/settings';
import { deletedDecks, unfinishedSetup } from './saved-setups';

const { game } = defineProps<{ game: GameUi }>();
const router = useRouter();
const dialogs = useDialogs();
const settings = useSettings();
const lastSetup = computed(() => settings.values.lastSetups[game.id]);

// A double click must not deal two games.
const starting = ref(false);
async function once(start: () => Promise<void>): Promise<void> {
  if (starting.value) return;
  starting.value = true;
  await start();
  starting.value = false;
}

async function repeat(setup: TableSetup): Promise<void> {
  if ((await deletedDecks(setup)).length === 0) return startTable(setup);
  toast(appText.lastDeckGone);
  unfinishedSetup(game.id).value = setup;
  await router.push(`/setup/${game.id}`);
}
const repeatLast = () => once(async () => lastSetup.value && repeat(forToday(lastSetup.value)));
</script>

<template>
  <section class="game-box" :data-game="game.id" :aria-labelledby="`title-${game.id}`">
    <GameCover :game />
    <div class="words">
      <p class="facts">{{ game.facts }}</p>
      <h2 :id="`title-${game.id}`">{{ game.title }}</h2>
      <p class="muted">{{ game.tagline }}</p>
    </div>
    <div class="row">
      <AppButton
        class="wide"
        variant="primary"
        size="large"
        :icon="Play"
        @click="once(() => startQuickPlay(game))"
      >
        {{ appText.quickPlay }}
      </AppButton>
      <AppButton
        v-if="lastSetup"
        :icon="Repeat"
        :title="lastSetup.occupants.map(({ name }) => name).join(', ')"
        @click="repeatLast"
      >
        {{ appText.lastSetup }}
      </AppButton>
    </div>
    <div class="row more">
      <AppButton variant="ghost" size="small" :icon="Users" @click="$router.push(`/setup/${game.id}`)">
        {{ appText.setUp }}
      </AppButton>
      <AppButton variant="ghost" size="small" :icon="GraduationCap" @click="once(() => startTutorial(game))">
        {{ appText.learn }}
      </AppButton>
      <AppButton variant="ghost" size="small" :icon="BookOpen" @click="dialogs.showRules(game.id)">
        {{ appText.rules }}
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.game-box {
  display: flex;
  flex-direction: column;
  overflow: hidden;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  box-shadow: var(--shadow-large);
}

/* The art gives way first, so that a short window still shows the whole home screen. */
.game-cover {
  width: 100%;
  max-height: max(8rem, 100vh - 35.9rem);
}

.words {
  display: grid;
  flex: 1;
  align-content: start;
  gap: 0.25rem;
  padding: 0.9rem 1.2rem;
}

.facts {
  color: var(--accent);
  font-size: 0.72rem;
  font-weight: 700;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

h2 {
  font-size: 1.6rem;
}

.row {
  display: flex;
  gap: 0.5rem;
  padding-inline: 1.2rem;
}

.wide {
  flex: 1;
}

.more {
  gap: 0;
  padding-block: 0.5rem 0.7rem;
}

.row.more > * {
  flex: 1;
  padding-inline: 0.3rem;
}
</style>
