<script setup lang="ts">
import type { Card } from '@shared/games/generals/cards';
import { HOUSE_RULES, RULES, TABLE_SIZES } from '@shared/text/generals-pages';
import PlayingCard from '../art/PlayingCard.vue';
import '../theme.css';
import CardGroup from './CardGroup.vue';

const DUELS: { winner: Card[]; loser: Card[]; caption: string }[] = [
  { winner: ['JH', '8H', '3H'], loser: ['KH', '9H'], caption: RULES.army.bigger },
  { winner: ['KC', '7C', '4C'], loser: ['QC', '6C', '5C'], caption: RULES.army.tied },
  { winner: ['QS', 'AS'], loser: ['10S'], caption: RULES.army.leaderless },
];
const SWEEP: Card[][] = [
  ['KS', '7S'],
  ['QH', '9H'],
  ['JD', '5D'],
];
const BOOT_CAMP: { card: Card; tag?: string }[] = [
  { card: '6C' },
  { card: 'KD', tag: RULES.turn.take },
  { card: '8S' },
  { card: '2H', tag: RULES.turn.give },
  { card: '5D' },
];
</script>

<template>
  <div class="generals-theme rules">
    <section v-for="part in ['goal', 'army', 'turn', 'limits', 'paratrooper'] as const" :key="part">
      <h3>{{ RULES[part].title }}</h3>
      <p>{{ RULES[part].body }}</p>
      <div class="picture side-0">
        <template v-if="part === 'goal'">
          <CardGroup v-for="(cards, index) in SWEEP" :key="index" :cards leading />
        </template>
        <template v-else-if="part === 'army'">
          <figure v-for="{ winner, loser, caption } in DUELS" :key="caption">
            <span class="duel"><CardGroup :cards="winner" leading /><CardGroup :cards="loser" /></span>
            <figcaption>{{ caption }}</figcaption>
          </figure>
        </template>
        <span v-else-if="part === 'turn'" class="duel">
          <span v-for="{ card, tag } in BOOT_CAMP" :key="card" class="tagged">
            <PlayingCard :card />
            <span v-if="tag" class="card-tag stencil">{{ tag }}</span>
          </span>
        </span>
        <figure v-else-if="part === 'limits'">
          <span class="duel">
            <CardGroup :cards="['QD']" />
            <CardGroup :cards="['10D', '6D', '4D']" struck="10D" />
            <CardGroup :cards="['2D']" />
          </span>
          <figcaption>{{ RULES.limits.caption }}</figcaption>
        </figure>
        <PlayingCard v-else parachute />
      </div>
    </section>

    <section>
      <h3>{{ RULES.details.title }}</h3>
      <ul>
        <li v-for="item in RULES.details.items" :key="item">{{ item }}</li>
      </ul>
    </section>
    <section>
      <h3>{{ RULES.houseRules }}</h3>
      <ul>
        <li v-for="{ name, about } in [...HOUSE_RULES, ...Object.values(TABLE_SIZES)]" :key="name">
          <strong>{{ name }}.</strong> {{ about }}
        </li>
      </ul>
    </section>
    <section>
      <h3>{{ RULES.controls.title }}</h3>
      <p>{{ RULES.controls.body }}</p>
      <dl>
        <template v-for="[keys, does] in RULES.controls.keys" :key="keys">
          <dt>
            <kbd>{{ keys }}</kbd>
          </dt>
          <dd>{{ does }}</dd>
        </template>
      </dl>
    </section>
  </div>
</template>

<style scoped>
.rules {
  --card: min(4.2rem, 12vw);
  display: grid;
  gap: 1.3rem;
  line-height: 1.45;
}

section {
  display: grid;
  gap: 0.4rem;
}

h3 {
  margin: 0;
  font: 600 1.15rem var(--font-display);
}

p,
ul,
dl,
dd,
figure {
  margin: 0;
}

ul {
  padding-left: 1.2rem;
}

dl {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 0.25rem 1rem;
}

.picture {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.6rem 1.2rem;
  padding: 0.8rem 0.4rem;
  border-radius: 0.6rem;
  background: var(--map);
  color: var(--map-ink);
}

.duel {
  display: flex;
  justify-content: center;
  gap: 0.3rem;
}

.tagged {
  position: relative;
}

figcaption {
  margin-top: 0.2rem;
  font-size: 0.85rem;
  text-align: center;
}
</style>
