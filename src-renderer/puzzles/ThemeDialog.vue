<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import type { Reply } from '@shared/contract';
import { GOALS, type Theme } from '@shared/games/generals/puzzles';
import { TACTICS } from '@shared/games/generals/tactics';
import { PUZZLES as text, THEME_TEXT } from '@shared/text/puzzles';
import { attempt } from '../bridge';
import AppDialog from '../components/AppDialog.vue';
import ThemeIcon from './ThemeIcon.vue';

defineProps<{ current: Theme | null }>();
defineEmits<{ choose: [theme: Theme | null]; close: [] }>();

const tallies = shallowRef<Reply<'puzzles.themes'>>([]);
void attempt('puzzles.themes', {}).then((loaded) => (tallies.value = loaded ?? []));

function choiceOf(theme: Theme | null) {
  const tally = tallies.value.find((it) => it.theme === theme && it.count > 0);
  return { theme, ...(theme ? THEME_TEXT[theme] : text.mix), tally };
}

const groups = computed(() => [
  { title: null, choices: [null, 'own' as const].map(choiceOf) },
  { title: text.goals, choices: GOALS.map(choiceOf) },
  { title: text.tactics, choices: TACTICS.map(choiceOf).filter(({ tally }) => tally) },
]);
</script>

<template>
  <AppDialog :title="text.chooseTheme" open wide @update:open="$emit('close')">
    <section v-for="{ title, choices } in groups" :key="title ?? ''">
      <h3 v-if="title">{{ title }}</h3>
      <div class="choices">
        <button
          v-for="{ theme, name, blurb, tally } in choices"
          :key="name"
          type="button"
          :aria-pressed="theme === current"
          @click="$emit('choose', theme)"
        >
          <strong><ThemeIcon :theme />{{ name }}</strong>
          <span class="muted">{{ blurb }}</span>
          <small v-if="tally">{{ text.solvedOf(tally.solved, tally.count) }}</small>
        </button>
      </div>
    </section>
  </AppDialog>
</template>

<style scoped>
h3 {
  margin-block: 1rem 0.5rem;
}

.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  gap: 0.5rem;
}

button {
  display: flex;
  flex-direction: column;
  gap: 0.15rem;
  padding: 0.6rem 0.8rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  text-align: start;
}

button:hover,
button[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
}

strong {
  display: flex;
  align-items: center;
  gap: 0.4rem;
}

svg,
small {
  color: var(--accent);
}

span {
  flex: 1;
  font-size: 0.85rem;
  line-height: 1.25;
}

small {
  font-weight: 600;
}
</style>
