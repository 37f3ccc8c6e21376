<script setup lang="ts">
import { computed, shallowRef } from 'vue';
import { ask } from '@renderer/bridge';
import type { Answer, Question, Verdict } from '@shared/games/scorpion/advice';
import type { ScorpionView } from '@shared/games/scorpion/contract';
import { paperText } from '@shared/text/scorpion-table';
import './newsprint.css';
import { runningOrder } from './paper/edition';
import ScorpionMark from './paper/ScorpionMark.vue';

defineOptions({ name: 'ScorpionKeepsake' });
const { id, view } = defineProps<{ id: string; view: ScorpionView }>();

const SHOWN = 3;

/** The editor chooses the lead, as on the front page. Undefined until the answer comes, and null without one. */
const verdict = shallowRef<Verdict | null>();
void ask('table.advise', { id, viewer: null, question: { topic: 'verdict' } satisfies Question }).then(
  (reply) => {
    const answer = reply.ok ? (reply.value as Answer) : null;
    verdict.value = answer?.topic === 'verdict' ? answer : null;
  },
);
const pieces = computed(() => (verdict.value === undefined ? [] : runningOrder(view, verdict.value)));
</script>

<template>
  <div class="newsprint keepsake">
    <p class="masthead"><ScorpionMark class="mark" />{{ paperText.name }}</p>
    <div
      v-for="({ headline, story, writer }, index) in pieces.slice(0, SHOWN)"
      :key="headline.id"
      class="piece"
    >
      <p :class="index === 0 ? 'lead' : 'minor'">{{ headline.text }}</p>
      <p v-if="index === 0 && writer" class="kicker">{{ paperText.byModel[writer.part](writer.model) }}</p>
      <p v-if="index === 0 && story" class="story">{{ story }}</p>
    </div>
    <p class="kicker more">{{ paperText.more(view.headlines.length - SHOWN) }}</p>
  </div>
</template>

<style scoped>
.keepsake {
  display: flex;
  flex-direction: column;
  height: 100%;
  padding: 0.7rem 0.9rem;
  background: var(--paper);
  box-shadow:
    0 0 0 1px var(--paper-rule),
    var(--shadow);
  color: var(--paper-ink);
  font-family: var(--font-display);
  text-align: left;
  overflow-wrap: anywhere;
}
p {
  margin: 0;
}
.masthead {
  border-bottom: 0.2rem double;
  font: 700 1.45rem / 1.3 var(--font-blackletter);
  text-align: center;
}
.mark {
  display: inline;
  height: 0.8em;
  margin-right: 0.2em;
  color: var(--press-red);
}
.piece {
  padding: 0.4rem 0;
  border-bottom: 1px solid var(--paper-rule);
}
.lead {
  font: 700 1.25rem / 1.1 var(--font-condensed);
  text-transform: uppercase;
}
.minor {
  font-size: 0.85rem;
  font-weight: 700;
  line-height: 1.2;
}
.story {
  display: -webkit-box;
  margin-top: 0.25rem;
  overflow: hidden;
  font-size: 0.8rem;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
.keepsake .more {
  margin-top: auto;
  padding-top: 0.4rem;
  color: var(--paper-faint);
  text-align: right;
}
</style>
