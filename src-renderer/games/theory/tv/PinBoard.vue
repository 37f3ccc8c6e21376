<script setup lang="ts">
import { computed } from 'vue';
import type { Entry } from '@shared/games/theory/contract';
import { at } from '@shared/lists';
import TvText from '@renderer/tv/TvText.vue';
import { stringBetween, type Note } from '../board/layout';
import { BOARD, pinUp } from './pin-up';

const { entries } = defineProps<{ entries: Entry[] }>();

const notes = computed(() =>
  pinUp(entries.map(({ text }) => text)).map((note) => ({ ...note, entry: at(entries, note.index) })),
);
/** A slack string would sag across the words. */
const taut = (note: Note): Note => ({ ...note, y: note.y - 0.1, height: 1.2, width: note.width * 1.05 });
const strings = computed(() =>
  notes.value.slice(1).map((note, place) => ({
    index: note.index,
    d: stringBetween(taut(at(notes.value, place)), taut(note)),
  })),
);
</script>

<template>
  <div class="pin-board" :style="{ width: `${BOARD.width}rem`, height: `${BOARD.height}rem` }">
    <ol>
      <li
        v-for="{ index, entry, x, y, width, height, tilt, fontSize } in notes"
        :key="index"
        class="th-paper th-pinned tv-slam"
        :class="entry.role && ['imposed', `th-${entry.role}`]"
        :style="{
          translate: `${x - width / 2}rem ${y}rem`,
          width: `${width}rem`,
          height: `${height}rem`,
          rotate: `${tilt}deg`,
        }"
      >
        <TvText class="typed" :text="entry.text" :max="fontSize" />
      </li>
    </ol>
    <svg :viewBox="`0 0 ${BOARD.width} ${BOARD.height}`" aria-hidden="true">
      <path v-for="{ index, d } in strings" :key="index" :d pathLength="1" />
    </svg>
  </div>
</template>

<style scoped>
.pin-board {
  position: relative;
}

li {
  position: absolute;
  display: grid;
  padding: 0.4rem 0.25rem 0.1rem;
  transform-origin: top center;
  transition: translate calc(0.45s * var(--motion));
}

/* Imposed words are told by their frame as well as their colour. */
.imposed {
  outline: 0.12rem solid var(--th-ink);
  outline-offset: -0.12rem;
}

svg {
  position: absolute;
  inset: 0;
  overflow: visible;
  fill: none;
  stroke: #d0171c;
  stroke-width: 0.15;
  stroke-linecap: round;
}

path {
  stroke-dasharray: 1;
  transition: d calc(0.45s * var(--motion));
  animation: unwind calc(0.45s * var(--motion)) ease-out;
}

@keyframes unwind {
  from {
    stroke-dashoffset: 1;
  }
}
</style>
