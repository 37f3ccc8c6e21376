<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue';
import type { LegalPlace, Place, PlacedCard } from '@shared/games/scorpion/contract';
import { boundsOf, cardAt, samePlace } from '@shared/games/scorpion/grid';
import { textOf } from '@shared/games/scorpion/headlines';
import { boardText } from '@shared/text/scorpion-table';
import { useCredits } from '../credits';
import ScorpionMark from '../paper/ScorpionMark.vue';
import { usePlay } from '../play';
import CardClipping from './CardClipping.vue';
import { useGlide } from './glide';
import { boxOf, describePlace, frameAround, keyOf, placeTowards, slotsAround } from './layout';

const {
  view,
  placing,
  held,
  targets,
  pinned,
  hovered,
  preview,
  spotlight,
  linesAt,
  doomedAt,
  choose,
  letGo,
  aimAt,
} = usePlay();
const { layerOf } = useCredits();
const board = useTemplateRef('board');

const slots = computed(() => {
  const around = slotsAround(view.value.grid, view.value.options.size);
  // Moving a card off one edge can open a place beyond the other.
  const beyond = held.value?.onGrid ? targets.value.filter((place) => !cardAt(around, place)) : [];
  return [...around, ...beyond].map((place) => {
    const target = cardAt(targets.value, place);
    return { place, target, dooms: doomedAt(place).length > 0, label: target && labelOf(target) };
  });
});
const frame = computed(() =>
  frameAround([...view.value.grid, ...slots.value.map(({ place }) => place)], view.value.options.size),
);
useGlide(board, frame);
const cards = computed(() => [...view.value.grid].sort((a, b) => a.row - b.row || a.column - b.column));
const latest = computed(() => Math.max(...view.value.grid.map(({ order }) => order)));

/** The cards of whichever headlines are being read. */
const lit = computed(() => {
  const id = view.value.request?.headline ?? spotlight.value;
  const lines = preview.value?.lines ?? view.value.headlines.filter((headline) => headline.id === id);
  return new Set(lines.flatMap((line) => line.cards.map((card) => card.id)));
});

/** The board is one stop for Tab, and the arrows move within it. */
const visited = ref<Place | null>(null);
const reworkable = (card: PlacedCard): boolean => placing.value && card.id in view.value.reworks;
const stops = computed((): Place[] => [...targets.value, ...cards.value.filter(reworkable)]);
const entry = computed(
  () => [pinned.value, visited.value].find((place) => place && cardAt(stops.value, place)) ?? stops.value[0],
);
const tabIndexOf = (place: Place): number => (entry.value && samePlace(entry.value, place) ? 0 : -1);

function walk(event: KeyboardEvent): void {
  const next = visited.value && placeTowards(event.key, visited.value, stops.value);
  if (!next) return;
  event.preventDefault();
  board.value?.querySelector<HTMLElement>(`[data-stop="${keyOf(next)}"]`)?.focus();
}

function visit(place: Place, { target }: FocusEvent): void {
  visited.value = place;
  if (target instanceof Element && target.matches(':focus-visible')) hovered.value = place;
}

/** A finger cannot hover, so its first tap shows the proof. */
let byTouch = false;
const notePointer = (event: PointerEvent): boolean => (byTouch = event.pointerType === 'touch');

function press(place: Place, { detail: clicks }: MouseEvent): void {
  // The board shifts after a card, so the second half of a double click could land anywhere.
  if (byTouch || clicks < 2) aimAt(place, { proofFirst: byTouch && clicks > 0 });
}

function labelOf(target: LegalPlace): string {
  const texts = linesAt(target).map(textOf);
  const parts = [
    describePlace(view.value.grid, target),
    texts.length > 0 && boardText.makes(texts),
    target.breaksCheckerboard && boardText.breaks,
    doomedAt(target).length > 0 && boardText.dooms,
  ];
  return parts.filter(Boolean).join(', ');
}

function cardLabel(card: PlacedCard): string {
  const { top, left } = boundsOf(view.value.grid);
  const label = boardText.card(card.text, card.row - top + 1, card.column - left + 1);
  return reworkable(card) ? boardText.rework(label) : label;
}
</script>

<template>
  <section class="mat" :aria-label="boardText.label">
    <div class="scenery"><ScorpionMark class="watermark" /></div>
    <div ref="board" class="board" @keydown="walk" @pointerdown="notePointer">
      <button
        v-for="{ place, target, dooms, label } in slots"
        :key="keyOf(place)"
        type="button"
        class="tile slot plain"
        :class="{
          target,
          dooms,
          lit: preview && samePlace(preview.place, place),
          breaks: target?.breaksCheckerboard,
          pinned: pinned && samePlace(pinned, place),
        }"
        :style="boxOf(frame, place)"
        :data-place="keyOf(place)"
        :data-stop="keyOf(place)"
        :disabled="!placing"
        :tabindex="tabIndexOf(place)"
        :aria-hidden="!target"
        :aria-label="label"
        @pointermove="$event.pointerType !== 'touch' && (hovered = place)"
        @pointerleave="hovered = null"
        @focus="visit(place, $event)"
        @blur="hovered = null"
        @click="press(place, $event)"
      >
        <CardClipping
          v-if="preview && samePlace(preview.place, place)"
          class="ghost"
          :class="{ sent: preview.isSent }"
          :kind="preview.card.kind"
          :text="preview.card.text"
        />
        <span v-else class="outline">
          <template v-if="target">
            {{ cards.length === 0 ? boardText.start : target.breaksCheckerboard ? '!' : dooms ? '?' : '+' }}
          </template>
        </span>
      </button>

      <TransitionGroup leave-to-class="gone" move-class="unmoved">
        <component
          :is="view.options.permanence === 'kept' ? 'div' : 'button'"
          v-for="card in cards"
          :key="card.id"
          class="tile card"
          :class="{
            plain: view.options.permanence !== 'kept',
            latest: card.order === latest && !view.finished,
            lit: lit.has(card.id),
            lifted: held?.card.id === card.id,
          }"
          :style="boxOf(frame, card)"
          :role="reworkable(card) ? undefined : 'img'"
          :aria-label="cardLabel(card)"
          :title="boardText.laidBy(layerOf(card).name)"
          :tabindex="tabIndexOf(card)"
          :data-tile="card.id"
          :data-stop="keyOf(card)"
          :data-card="reworkable(card) ? card.id : undefined"
          :data-answer="card.answer"
          @focus="visited = card"
          @click="held?.card.id === card.id ? letGo() : reworkable(card) && choose(card.id, card.answer)"
        >
          <CardClipping :kind="card.kind" :text="card.text" />
        </component>
      </TransitionGroup>
    </div>
  </section>
</template>

<style scoped src="./board.css"></style>
