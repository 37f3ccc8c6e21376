<script setup lang="ts">
import { PenLine } from 'lucide-vue-next';
import { computed, useTemplateRef, watch } from 'vue';
import type { Headline } from '@shared/games/scorpion/contract';
import { mayTell } from '@shared/games/scorpion/headlines';
import { boardText, earlierText, galleyText } from '@shared/text/scorpion-table';
import { useCredits } from '../credits';
import { usePlay } from '../play';
import AssistNote from './AssistNote.vue';
import EditorNote from './EditorNote.vue';
import { useRatings } from './ratings';

defineEmits<{ open: [headline: string] }>();
const { table, view, canAct, position, spotlight } = usePlay();
const { tellerOf, writerOf, byPeople } = useCredits();
const ratingOf = useRatings(() => view.value.headlines);

/** Older headlines keep their stars, and give their reason when opened. */
const EXPLAINED = 4;

const freshness = ({ cards }: Headline): number => Math.max(...cards.map(({ order }) => order));
const newestFirst = computed(() => [...view.value.headlines].sort((a, b) => freshness(b) - freshness(a)));

const askable = ({ story, author }: Headline): boolean =>
  canAct.value && !view.value.request && !story && author !== view.value.seat;

const reusable = (headline: Headline): boolean =>
  canAct.value && table.localSeats.value.some((seat) => mayTell(headline, seat, view.value.request));

const list = useTemplateRef('list');
watch(position, () => (spotlight.value = null));
// Scrolling lays the page out, which is wasted on one that is half updated.
watch(position, () => list.value?.scrollTo({ top: 0 }), { flush: 'post' });
</script>

<template>
  <section class="galley" :aria-label="galleyText.title">
    <header>
      <h2>{{ galleyText.title }}</h2>
      <p class="kicker">{{ boardText.progress(view.grid.length, view.options.size) }}</p>
    </header>
    <p v-if="newestFirst.length === 0" class="empty">{{ galleyText.empty }}</p>
    <ul v-else ref="list" :tabindex="canAct ? undefined : 0" @pointerleave="spotlight = null">
      <li
        v-for="(headline, index) in newestFirst"
        :key="headline.id"
        :class="{ asked: headline.id === view.request?.headline }"
        @pointermove="$event.pointerType === 'mouse' && (spotlight = headline.id)"
        @focusin="spotlight = headline.id"
        @focusout="spotlight = null"
      >
        <svg
          viewBox="0 0 12 12"
          :class="headline.direction"
          role="img"
          :aria-label="galleyText.direction[headline.direction]"
        >
          <path d="M1 6h9M6.5 2l4 4-4 4" />
        </svg>
        <h3>
          <button
            v-if="canAct"
            type="button"
            class="plain"
            aria-haspopup="dialog"
            @click="$emit('open', headline.id)"
          >
            {{ headline.text }}&nbsp;<PenLine class="pen" aria-hidden="true" />
          </button>
          <template v-else>{{ headline.text }}</template>
        </h3>
        <div class="remarks">
          <button
            v-if="askable(headline)"
            type="button"
            class="ask"
            :class="{ challenge: headline.challengeable }"
            :aria-label="(headline.challengeable ? galleyText.challengeOf : galleyText.askFor)(headline.text)"
            @click="table.act({ type: 'ask', headline: headline.id })"
          >
            {{ headline.challengeable ? galleyText.challenge : galleyText.ask }}
          </button>
          <AssistNote :headline />
          <EditorNote :rating="ratingOf(headline)" :detail="index < EXPLAINED ? 'brief' : 'stars'" />
          <p v-if="headline.story" class="story">
            {{ headline.story.text ?? galleyText.aloud(tellerOf(headline).name) }}
          </p>
          <p v-for="story in byPeople(headline.earlier)" :key="story.id" class="story earlier">
            <button v-if="reusable(headline)" type="button" class="ask" @click="$emit('open', headline.id)">
              {{ earlierText.revisit }}
            </button>
            {{ earlierText.about(writerOf(story).name, story.headline) }} {{ story.text }}
          </p>
        </div>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.galley {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-radius: 0.3rem;
  background: var(--paper);
  color: var(--paper-ink);
  box-shadow:
    0 0 0 1px var(--paper-rule),
    0 0.1rem 0.35rem rgb(0 0 0 / 20%);
}
header {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  margin: 0.3rem 0.7rem 0;
  border-bottom: 0.22rem double;
}
h2 {
  margin: 0;
  font: 700 1.45rem / 1.3 var(--font-blackletter);
  letter-spacing: 0;
}
.empty {
  margin: auto;
  padding: 1.2rem;
  color: var(--paper-faint);
  font: 400 0.95rem / 1.4 var(--font-display);
  text-align: center;
}
ul {
  margin: 0;
  padding: 0;
  overflow-y: auto;
  list-style: none;
  scrollbar-width: thin;
  scrollbar-color: var(--paper-rule) transparent;
}
li {
  display: grid;
  grid-template-columns: 0.75rem minmax(0, 1fr);
  gap: 0.15rem 0.35rem;
  padding: 0.45rem 0.7rem;
  border-bottom: 1px solid var(--paper-shade);
  overflow-wrap: anywhere;
}
li:hover,
.asked {
  background: var(--paper-shade);
}
li > svg {
  margin-top: 0.2rem;
  fill: none;
  stroke: var(--press-red);
  stroke-width: 1.8;
}
.down {
  rotate: 90deg;
}
h3 {
  margin: 0;
  font: 750 1.08rem / 1.14 var(--font-display);
  letter-spacing: 0;
  animation: set calc(0.5s * var(--motion)) steps(14);
}
.pen {
  width: 0.75em;
  height: 0.75em;
  color: var(--paper-faint);
}
h3 button:hover {
  text-decoration: underline;
}
.galley button:focus-visible {
  outline: 0.16rem solid var(--mat);
}
.remarks {
  grid-column: 2;
}
.ask {
  float: right;
  min-height: 1.5rem;
  margin-left: 0.4rem;
  padding: 0 0.45rem;
  border: 1px solid var(--paper-rule);
  border-radius: 0.25rem;
  background: #fffdf6;
  color: var(--paper-ink);
  font: 500 0.8rem var(--font-condensed);
  letter-spacing: 0.05em;
  text-transform: uppercase;
  cursor: pointer;
}
.challenge,
.ask:hover {
  border-color: var(--press-red);
  color: var(--press-red);
}
.story {
  margin: 0.3rem 0 0;
  font: 400 0.88rem / 1.3 var(--font-typewriter);
}
.earlier {
  clear: both;
  color: var(--paper-faint);
}
@keyframes set {
  from {
    clip-path: inset(0 100% 0 0);
  }
  to {
    clip-path: inset(0);
  }
}
@container table (max-width: 50rem) {
  .ask {
    min-height: 2.5rem;
    padding: 0 0.7rem;
  }
}
</style>
