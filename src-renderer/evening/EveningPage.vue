<script setup lang="ts">
import { computed } from 'vue';
import { scoresOf, type Evening } from '@shared/evening';
import { eveningText } from '@shared/text/evening';
import SeatFace from '../components/SeatFace.vue';
import { gameUi } from '../games/registry';
import { dateOf } from './date';
import HighlightCards from './HighlightCards.vue';
import './evening-page.css';

const { games } = defineProps<{ games: Evening; you?: string }>();
const scores = computed(() => scoresOf(games));
</script>

<template>
  <article class="evening-page">
    <header>
      <h2>{{ eveningText.heading }}</h2>
      <p>{{ eveningText.dateline(dateOf(games), games.length) }}</p>
    </header>
    <section>
      <ol class="evening-scores" :aria-label="eveningText.scores">
        <li
          v-for="{ who, place, points, wins } in scores"
          :key="who.name"
          :data-place="place"
          :aria-current="who.name === you"
        >
          <span>{{ place === 1 ? '♛' : place }}</span>
          <SeatFace :occupant="who" />
          <span class="evening-name">
            <bdi>{{ who.name }}</bdi> <small v-if="who.name === you">{{ eveningText.you }}</small>
          </span>
          <small>{{ wins > 0 ? eveningText.wins(wins) : '' }}</small>
          <b role="img" :aria-label="eveningText.points(points)">{{ points }}</b>
        </li>
      </ol>
      <p class="evening-note">{{ eveningText.scoring }}</p>
    </section>
    <section v-for="game in games" :key="game.id">
      <h3>{{ gameUi(game.game).title }}</h3>
      <p>{{ eveningText.result(game) }}</p>
      <HighlightCards v-if="game.highlights.length > 0" :highlights="game.highlights" />
    </section>
    <p class="evening-note">{{ eveningText.colophon }}</p>
  </article>
</template>
