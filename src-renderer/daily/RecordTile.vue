<script setup lang="ts">
import { GAME_IDS } from '@shared/games/types';
import { dailyText } from '@shared/text/daily';
import { useProgress } from './progress';
import { useToday } from './today';

const today = useToday();
const progress = useProgress();
void progress.load();
</script>

<template>
  <section class="panel">
    <h2>{{ dailyText.challenges }}</h2>
    <table>
      <thead>
        <tr class="muted">
          <td />
          <th v-for="column in dailyText.columns" :key="column" scope="col">{{ column }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="game in GAME_IDS" :key="game" :data-game="game">
          <th scope="row">
            <RouterLink :to="`/daily/${game}/${today}`">{{ dailyText.names[game] }}</RouterLink>
          </th>
          <td>{{ progress.finished(game).length }}</td>
          <td>{{ progress.streaks(game, today).current }}</td>
          <td>{{ progress.streaks(game, today).best }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
table {
  width: 100%;
  margin-top: 0.5rem;
  text-align: right;
}

thead {
  font-size: 0.8rem;
}

tbody th {
  text-align: left;
}

a {
  color: var(--accent);
}
</style>
