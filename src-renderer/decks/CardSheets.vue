<script setup lang="ts">
import { computed } from 'vue';
import type { OwnCard } from '@shared/contract/decks';
import { range, sum } from '@shared/lists';
import { kindText } from '@shared/text/decks';

const PER_PAGE = 20;
/** What a card has room for, in millimetres, and the most that a wide letter takes of the type size. */
const ROOM = { width: 40, height: 38, letter: 0.62, line: 1.2, gap: 0.7 };
const LARGEST_MM = { headline: 9, trivia: 4.6, conspiracy: 4.2, accomplice: 5.4, culprit: 6.4 };
const SMALLEST_MM = 1;

const { cards } = defineProps<{ title: string; cards: OwnCard[] }>();

const widthOf = (text: string): number =>
  sum([...text].map((letter) => (letter < '\u2e80' ? ROOM.letter : 1.2)));

/** The largest type in which the text fits. Words stay whole down to a size that is still easy to read. */
function typeSize({ kind }: OwnCard, cells: string[]): number {
  const longestWord = Math.max(...cells.flatMap((text) => text.split(' ').map(widthOf)));
  const heightAt = (size: number): number =>
    size *
    sum(cells.map((text) => Math.ceil((1.15 * widthOf(text) * size) / ROOM.width) * ROOM.line + ROOM.gap));
  let size = Math.min(LARGEST_MM[kind], Math.max(3, ROOM.width / longestWord));
  while (size > SMALLEST_MM && heightAt(size) > ROOM.height) size -= 0.1;
  return size;
}

const pages = computed(() =>
  range(Math.ceil(cards.length / PER_PAGE)).map((page) =>
    cards.slice(page * PER_PAGE, (page + 1) * PER_PAGE).map((card) => {
      const cells = card.cells.map((text) => text.trim()).filter(Boolean);
      return { ...card, cells, size: typeSize(card, cells) };
    }),
  ),
);
</script>

<template>
  <section v-for="(page, number) in pages" :key="number" class="page">
    <div v-for="{ id, kind, cells, size } in page" :key="id" class="card" :data-card-kind="kind">
      <header>{{ kindText[kind].one }}</header>
      <div class="cells">
        <p
          v-for="(text, place) in cells"
          :key="place"
          dir="auto"
          :style="{ fontSize: `${size.toFixed(1)}mm` }"
        >
          {{ text }}
        </p>
      </div>
      <footer>{{ title }}</footer>
    </div>
  </section>
</template>

<style scoped>
.page {
  display: grid;
  grid-auto-rows: 54mm;
  grid-template-columns: repeat(4, 46.5mm);
  justify-content: center;
  padding-top: 1mm;
  color: #1d1813;
  color-scheme: light;
  break-inside: avoid;
}

.page + .page {
  break-before: page;
}

.card {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  padding: 3mm 3mm 2mm;
  outline: 0.1mm solid #b9b2a6;
  text-align: center;
}

header {
  padding-bottom: 0.8mm;
  border-bottom: 0.6mm solid;
  color: var(--card-tint);
  font: 700 2.3mm / 1.2 var(--font-ui);
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

.cells {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
}

p {
  padding-block: 0.3em;
  font: var(--card-font);
  line-height: 1.2;
  overflow-wrap: anywhere;
}

p + p {
  border-top: 0.1mm solid #d9d3c7;
}

[data-card-kind='conspiracy'] p + p {
  color: var(--card-tint);
  font-family: var(--font-ui);
  font-weight: 650;
}

/* The second face is read with the card turned round. */
[data-card-kind='accomplice'] .cells {
  align-content: space-around;
}

[data-card-kind='accomplice'] p + p {
  border: 0;
  rotate: 180deg;
}

footer {
  overflow: hidden;
  color: #635848;
  font: 2mm / 1.3 var(--font-ui);
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
