<script setup lang="ts">
import { computed } from 'vue';
import type { ListView } from '@shared/games/theory/contract';
import { tableText as frameText } from '@shared/text/table';
import { tableText, verdictText } from '@shared/text/theory';
import InfluenceToken from '../art/InfluenceToken.vue';
import ChainLine from '../board/ChainLine.vue';
import RemarkLine from '../opinions/RemarkLine.vue';
import { useOpinions } from '../opinions/use-opinions';
import { useTheory } from '../use-theory';

const props = defineProps<{ list: ListView; chosen: boolean }>();

const TOKENS_DRAWN = 4;

const { table, round, writerOf, voterOf } = useTheory();

const { remarksOn, reviewOf } = useOpinions();

/** It gives its place to the voters' reasons, where there are any. */
const remark = computed(() => remarksOn(props.list.seat)[0]);
const source = computed(() => table.snapshot.value.seats[props.list.seat]?.sources.write);
/** A line for each reason, and one for all who gave none. */
const praise = computed(() => {
  const votes = round.value.votes?.filter((vote) => vote.for === props.list.seat) ?? [];
  const silent = votes.filter(({ reason }) => !reason).map(({ from }) => voterOf(from));
  return [
    ...votes.flatMap(({ from, reason }) => (reason ? { who: voterOf(from), says: reason } : [])),
    ...(silent.length > 0
      ? [{ who: verdictText.voters(silent), says: verdictText.convinced(silent.length) }]
      : []),
  ];
});
/** The pot's share while the votes are sealed, and then the whole round's. */
const won = computed(() => {
  const { gains, pot, architect } = round.value;
  const { seat } = props.list;
  return gains?.[seat] ?? (seat === architect ? (pot?.kept ?? 0) : Number(pot?.matched.includes(seat)));
});
</script>

<template>
  <li class="list th-paper th-pinned th-choice">
    <slot />
    <header>
      <h3 dir="auto">{{ writerOf(list.seat) }}</h3>
      <span v-if="list.seat === round.architect" class="th-label">▲ {{ tableText.architect }}</span>
      <span v-if="list.unfinished" class="th-label">{{ tableText.unfinished }}</span>
      <span v-if="source" class="th-label">{{ frameText.source[source] }}</span>
      <span v-if="chosen" class="th-stamp">{{ verdictText.yourVote }}</span>
    </header>
    <span class="purse" :data-purse="list.seat" role="img" :aria-label="verdictText.gained(won)">
      <InfluenceToken v-for="token in Math.min(won, TOKENS_DRAWN)" :key="token" />
      <b v-if="won > 0" :key="won">+{{ won }}</b>
    </span>
    <ChainLine class="chain" :list="list" :culprits="round.culprits" :steps="reviewOf(list.seat)?.steps" />
    <ul v-if="praise.length > 0" class="praise">
      <li v-for="({ who, says }, index) in praise" :key="index">
        <b dir="auto">{{ who }}</b>
        <bdi>{{ says }}</bdi>
      </li>
    </ul>
    <RemarkLine v-else-if="remark" class="praise" :remark />
  </li>
</template>

<style scoped>
.list {
  display: grid;
  grid-template: 'who chain purse' auto 'who praise purse' auto / 8.6em minmax(0, 1fr) 4.6rem;
  align-items: center;
  gap: 0 0.6rem;
  padding: 0.35em 0.7rem 0.35em 1.5rem;
  scroll-margin-block: 0.7rem 3rem;
  animation: th-drop 0.3s ease-out backwards;
}
.list::before {
  top: calc(50% - 0.4rem);
  left: 0.35rem;
}
header {
  display: grid;
  grid-area: who;
}
h3 {
  font: 700 1.45em/0.95 var(--font-hand);
  overflow-wrap: anywhere;
}
.chain {
  grid-area: chain;
}
.th-stamp {
  position: absolute;
  top: -0.5rem;
  right: 0.4rem;
  font-size: 0.85rem;
  background: var(--th-paper);
  animation: th-drop 0.2s ease-in;
}
.purse {
  display: flex;
  grid-area: purse;
  align-items: center;
  justify-self: end;
  min-width: 1.4rem;
}
.purse > * {
  animation: th-drop 0.3s calc(0.8s * var(--motion)) backwards;
}
.purse > * + * {
  margin-left: -1.05rem;
}
.purse b {
  margin-left: 0.3rem;
  font: 600 1.3rem/1 var(--font-condensed);
}
ul.praise {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1.2em;
}
.praise {
  grid-area: praise;
  margin-top: 0.25em;
  padding: 0.25em 0 0;
  font-size: max(0.8em, 0.72rem);
  line-height: 1.3;
  overflow-wrap: anywhere;
  list-style: none;
  border-top: 1px dashed #b5a68c;
}
p.praise {
  font-style: italic;
}
[data-crowded] .list {
  padding-block: 0.15em;
}
[data-crowded] .list .chain {
  row-gap: 0;
  line-height: 1.2;
}
[data-crowded] p.praise {
  display: none;
}
ul.praise b {
  margin-right: 0.4em;
  color: var(--th-red);
}
[data-large] .list {
  grid-template: 'who purse' auto 'chain chain' auto 'praise praise' 1fr / minmax(0, 1fr) auto;
  align-items: start;
  row-gap: 0;
  padding: 0.2em 0.6rem 0.25em 1.4rem;
}
[data-large] header {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 0.6em;
}
[data-large] .purse {
  --token: 1.1rem;
}
[data-large] .purse > * + :not(b) {
  margin-left: -0.75rem;
}
[data-large] .purse b {
  font-size: 1.1rem;
}
[data-large] .th-stamp {
  right: 4rem;
}
[data-large] p.praise {
  display: none;
}
@container table (max-width: 50rem) {
  .list {
    grid-template: 'who purse' auto 'chain chain' auto 'praise praise' auto / minmax(0, 1fr) auto;
    row-gap: 0.2rem;
    padding: 0.6rem 0.7rem;
  }
  .list::before {
    top: -0.3rem;
    left: calc(50% - 0.4rem);
  }
  .th-stamp {
    right: 4rem;
  }
  [data-large] .list {
    padding: 0.35rem 0.6rem;
  }
}
</style>
