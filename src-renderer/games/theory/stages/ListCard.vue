<script setup lang="ts">
import { computed } from 'vue';
import type { ListView } from '@shared/games/theory/contract';
import { sourceNames, tableText, verdictText } from '@shared/text/theory';
import InfluenceToken from '../art/InfluenceToken.vue';
import ChainLine from '../board/ChainLine.vue';
import { useTheory } from '../use-theory';

const props = defineProps<{ list: ListView; chosen: boolean }>();

const { table, round } = useTheory();

const source = computed(() => table.snapshot.value.seats[props.list.seat]?.sources.write);
const praise = computed(() => round.value.votes?.filter((vote) => vote.for === props.list.seat) ?? []);
/** Long lists get wide cards, which keeps a row level. */
const bulk = computed(() => 20 + props.list.entries.map(({ text }) => `${text} – `).join('').length);
/** The pot's share while the votes are sealed, and then the whole round's. */
const won = computed(() => {
  const { gains, pot, architect } = round.value;
  const { seat } = props.list;
  return gains?.[seat] ?? (seat === architect ? (pot?.kept ?? 0) : Number(pot?.matched.includes(seat)));
});
</script>

<template>
  <li class="list th-paper th-pinned th-choice" :style="{ flexGrow: bulk }">
    <slot />
    <header>
      <h3 dir="auto">{{ table.nameOf(list.seat) }}</h3>
      <span v-if="list.seat === round.architect" class="th-label">▲ {{ tableText.architect }}</span>
      <span v-if="list.unfinished" class="th-label">{{ tableText.unfinished }}</span>
      <span v-if="source" class="th-label">{{ sourceNames[source] }}</span>
      <span v-if="chosen" class="th-stamp">{{ verdictText.yourVote }}</span>
      <span class="purse" :data-purse="list.seat" role="img" :aria-label="verdictText.gained(won)">
        <InfluenceToken v-for="token in won" :key="token" />
        <b v-if="won > 0" :key="won">+{{ won }}</b>
      </span>
    </header>
    <ChainLine :list="list" :culprits="round.culprits" />
    <ul v-if="praise.length > 0" class="praise">
      <li v-for="vote in praise" :key="vote.from">
        <b dir="auto">{{ table.nameOf(vote.from) }}</b>
        <bdi>{{ vote.reason ?? verdictText.convinced }}</bdi>
      </li>
    </ul>
  </li>
</template>

<style scoped>
.list {
  display: flex;
  flex-direction: column;
  gap: 0.25rem;
  padding: 0.5rem 0.8rem 0.6rem;
  min-width: 0;
  animation: th-drop 0.3s ease-out backwards;
}
header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 0.6rem;
}
h3 {
  margin: 0;
  font: 700 1.55em/1.1 var(--font-hand);
  overflow-wrap: anywhere;
}
.th-stamp {
  position: absolute;
  top: -0.55rem;
  right: 4.5rem;
  font-size: 0.8rem;
  background: var(--th-paper);
  animation: th-drop 0.2s ease-in;
}
.purse {
  display: flex;
  align-items: center;
  min-width: 1.4rem;
  margin-left: auto;
}
.purse > * {
  animation: th-drop 0.3s 0.8s backwards;
}
.purse > * + * {
  margin-left: -0.6rem;
}
.purse b {
  margin-left: 0.3rem;
  font: 600 1.15rem/1 var(--font-condensed);
}
.praise {
  display: grid;
  gap: 0.15rem;
  margin: 0.15rem 0 0;
  padding: 0.35rem 0 0;
  font-size: max(0.8em, 0.72rem);
  line-height: 1.3;
  overflow-wrap: anywhere;
  list-style: none;
  border-top: 1px dashed #b5a68c;
}
.praise b {
  margin-right: 0.4em;
  color: var(--th-red);
}
</style>
