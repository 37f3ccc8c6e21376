<script setup lang="ts">
import { computed } from 'vue';
import { steady } from '@renderer/kit/steady';
import { isGeneral, suitOf, valueOf, type Card } from '@shared/games/generals/cards';
import type { Front, Side } from '@shared/games/generals/contract';
import { at } from '@shared/lists';
import { BOARD } from '@shared/text/generals-table';
import PlayingCard from '../art/PlayingCard.vue';
import { STAR_PATH, SUIT_PATHS } from '../art/suit-shapes';
import { useScene } from '../scene';

const props = defineProps<{ side: Side; front: Front }>();
const scene = useScene();

const force = computed(() => at(props.front.forces, props.side));
const ghosts = computed(() => scene.ghosts.filter(({ side }) => side === props.side).map(({ card }) => card));

const isDiscardable = (card: Card): boolean => scene.turn.overflow?.cards.includes(card) ?? false;

const lookOf = (card: Card) => ({
  card,
  supposed: scene.line.supposes(card),
  classes: {
    ghost: ghosts.value.includes(card),
    discardable: isDiscardable(card),
    doomed: scene.turn.preview?.discards.includes(card) ?? false,
    pending: scene.placed.some((placed) => placed.card === card),
    latest: scene.view.last?.placed.some((placed) => placed.card === card),
  },
});

const groups = steady(() => {
  const cards = [...at(scene.armies, props.side), ...ghosts.value]
    .filter((card) => suitOf(card) === props.front.suit)
    .sort((one, other) => valueOf(other) - valueOf(one))
    .map(lookOf);
  return [
    { name: 'officers', mark: STAR_PATH, cards: cards.filter(({ card }) => isGeneral(card)) },
    {
      name: 'soldiers',
      mark: SUIT_PATHS[props.front.suit],
      cards: cards.filter(({ card }) => !isGeneral(card)),
    },
  ];
});

function discard(event: Event, card: Card): void {
  if (!isDiscardable(card)) return;
  event.stopPropagation();
  scene.turn.discard(card);
}
</script>

<!-- A click on a card here is a short cut: the orders bar has a button for each discard. -->
<template>
  <div
    class="force"
    :class="{ leading: front.leader === side }"
    role="group"
    :aria-label="BOARD.force(front.suit, force)"
  >
    <template v-for="{ name, mark, cards } in groups" :key="name">
      <div
        v-for="{ card, supposed, classes } in cards"
        :key="card"
        class="place"
        :class="name"
        @click="discard($event, card)"
        @mouseenter="isDiscardable(card) && scene.turn.previewDiscard(card)"
        @mouseleave="isDiscardable(card) && scene.turn.endPreview()"
      >
        <PlayingCard :card :supposed :class="classes" :data-card="classes.ghost ? undefined : card" />
      </div>
      <div v-if="cards.length === 0" class="place empty" :class="name">
        <span class="vacancy">
          <svg viewBox="-10 -10 20 20" aria-hidden="true"><path :d="mark" /></svg>
          <span v-if="name === 'officers' && force.size > 0" class="lack stencil" aria-hidden="true">
            {{ BOARD.needsGeneral }}
          </span>
        </span>
      </div>
    </template>
    <span v-if="force.size > 0" class="size stencil" :class="{ army: force.isArmy }" aria-hidden="true">
      {{ force.size }}
    </span>
  </div>
</template>

<style scoped>
.force {
  --soldier-step: 0.4;
  --officer-step: 1.08;
  --officer-give: 4;
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  min-width: 0;
  padding: 0.45rem;
  border-radius: 0.6rem;
  background: var(--map-well);
}

.leading {
  background: color-mix(in srgb, var(--banner) 38%, transparent);
  box-shadow: inset 0 0 0 0.12rem var(--side);
}

/* Each card but the last gives up room, so a crowded army fans tighter. */
.place {
  flex: 0 1 calc(var(--card) * var(--soldier-step));
  min-width: 0;
  min-height: 0;
}

.officers:has(+ .soldiers) {
  flex: 0 var(--officer-give) calc(var(--card) * var(--officer-step));
}

.place:last-of-type {
  flex: none;
}

.vacancy svg {
  width: 36%;
  fill: var(--map-rule);
}

.vacancy:has(.lack) {
  align-content: center;
  gap: 0.2rem;
  max-width: 100%;
}

.lack {
  color: var(--map-faint);
  font-size: max(0.6rem, var(--card) * 0.13);
  line-height: 1.15;
  text-align: center;
}

.ghost {
  outline: 0.16rem dotted var(--map-ink);
  opacity: 0.7;
  pointer-events: none;
}

.latest,
.pending,
.discardable {
  outline: 0.16rem solid light-dark(#b07d10, var(--brass));
}

.pending {
  outline-style: dashed;
}

.discardable {
  outline: 0.16rem solid var(--alarm);
  cursor: pointer;
}

.doomed {
  filter: grayscale(1) brightness(0.7);
}

.size {
  position: absolute;
  top: -0.35rem;
  right: -0.2rem;
  display: grid;
  place-items: center;
  box-sizing: border-box;
  width: 1.7em;
  height: 1.7em;
  border: 0.1rem dashed var(--map-faint);
  border-radius: 50%;
  background: var(--map-panel);
  color: var(--map-faint);
  font-size: max(0.9rem, var(--card) * 0.22);
  letter-spacing: 0;
}

.size.army {
  border: 0.1rem solid #fffdf6;
  background: var(--banner);
  box-shadow: 0 0.1rem 0.3rem rgb(0 0 0 / 0.35);
  color: #fff;
}

@container board (orientation: portrait) {
  .force {
    --soldier-step: 0.52;
    --officer-step: 0.52;
    --officer-give: 1;
    container-type: size;
    flex-direction: column;
    align-items: start;
    justify-content: start;
    padding: 0.3rem;
  }

  /* The cards shrink with their row, so that a tip or a third side never pushes Boot Camp off a phone. */
  .place {
    --card: min(72cqw, 100cqh / var(--stack));
  }

  .place.empty:is(.soldiers, .officers:not(:has(+ .empty))) {
    display: none;
  }

  .place:has(+ .empty) {
    flex: none;
  }

  .size {
    top: 0.3rem;
    right: 0.1rem;
  }
}
</style>
