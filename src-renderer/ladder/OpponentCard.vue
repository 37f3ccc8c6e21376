<script setup lang="ts">
import { Play } from 'lucide-vue-next';
import { computed } from 'vue';
import type { BotProfile } from '@shared/games/types';
import { ladderText as text } from '@shared/text/ladder';
import { talkOf } from '@shared/text/table-talk';
import AppButton from '../components/AppButton.vue';
import SeatFace from '../components/SeatFace.vue';
import { useChallenge } from './use-challenge';

const { bot } = defineProps<{ bot: BotProfile; won: number; lost: number; isPending: boolean }>();
const greeting = computed(() => talkOf(bot.id)?.hello?.[0]);
const { challenge, starting } = useChallenge();
</script>

<template>
  <section class="panel">
    <SeatFace class="face" :occupant="{ kind: 'bot', bot: bot.id, name: bot.name }" />
    <div class="words" aria-live="polite">
      <h2>{{ bot.name }}</h2>
      <p v-if="greeting" class="greeting">{{ text.quote(greeting) }}</p>
      <p>{{ bot.blurb }}</p>
      <p class="muted">{{ text.record(won, lost) }}</p>
    </div>
    <AppButton variant="primary" size="large" :icon="Play" :disabled="starting" @click="challenge(bot.id)">
      {{ isPending ? text.carryOn : text.play(bot.name) }}
    </AppButton>
  </section>
</template>

<style scoped>
.panel {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 0.7rem 1.25rem;
  box-shadow: var(--shadow);
}

.face {
  grid-row: span 2;
  font-size: min(8.5rem, 22vw);
}

h2 {
  font-size: 1.6rem;
}

p {
  font-size: 0.92rem;
}

.greeting {
  color: var(--accent);
  font: 600 1.35rem / 1.2 var(--font-hand);
}
</style>
