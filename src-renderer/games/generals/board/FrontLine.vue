<script setup lang="ts">
import { computed } from 'vue';
import SeatFace from '@renderer/components/SeatFace.vue';
import { useTable } from '@renderer/table/context';
import { isRed } from '@shared/games/generals/cards';
import { rivalsOf } from '@shared/games/generals/sides';
import { at } from '@shared/lists';
import { HOUSE_RULES } from '@shared/text/generals-pages';
import { BOARD } from '@shared/text/generals-table';
import SuitIcon from '../art/SuitIcon.vue';
import { useScene } from '../scene';

const table = useTable();
const scene = useScene();

/** With three players one row does not touch the banners, so they cannot point at it. */
const farSide = computed(() =>
  scene.rules.sideCount === 3 ? rivalsOf(scene.rules, scene.home)[0] : undefined,
);

const banners = computed(() =>
  scene.fronts.map(({ suit, leader, margin }, index) => {
    const was = at(scene.view.fronts, index);
    const changed = was.leader !== leader || was.margin !== margin;
    if (leader === null)
      return { suit, name: BOARD.open, words: BOARD.openFront(suit), classes: { changed } };
    const label = scene.label(leader);
    return {
      suit,
      name: BOARD.shortName(label),
      margin: BOARD.margin(margin),
      farLeader: leader === farSide.value ? at(table.snapshot.value.seats, leader).occupant : null,
      words: BOARD.ledFront(label, suit, margin),
      classes: ['led', `side-${leader}`, { changed, near: leader === scene.home, tied: margin === 0 }],
    };
  }),
);

const turn = computed(() => scene.view.position.turnsPlayed + (scene.view.phase === 'over' ? 0 : 1));
const houseRules = computed(() =>
  HOUSE_RULES.filter(({ key }) => scene.view.options[key]).map(({ name }) => name),
);
</script>

<template>
  <section class="front-line" :aria-label="BOARD.fronts">
    <p class="count stencil">
      {{ BOARD.turn(turn) }}
      <small v-if="houseRules.length > 0">{{ houseRules.join(' · ') }}</small>
    </p>
    <div
      v-for="banner in banners"
      :key="banner.suit"
      class="banner stencil"
      :class="banner.classes"
      role="img"
      :aria-label="banner.words"
      :title="banner.words"
    >
      <span class="medal" :class="{ red: isRed(banner.suit) }"><SuitIcon :suit="banner.suit" /></span>
      <SeatFace v-if="banner.farLeader" class="face" :occupant="banner.farLeader" />
      <span class="name">{{ banner.name }}</span>
      <span class="margin">{{ banner.margin }}</span>
    </div>
  </section>
</template>

<style scoped>
.front-line {
  display: grid;
  grid-template-columns: var(--columns);
  align-items: center;
  gap: var(--gap);
}

.count {
  margin: 0;
  color: var(--map-faint);
  line-height: 1.1;
  text-align: center;
}

.count small {
  display: block;
  font-size: 0.68rem;
}

.banner {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.45rem;
  min-width: 0;
  height: 2.3rem;
  padding: 0 0.8rem 0 0.25rem;
  border-radius: 1.2rem;
  background: var(--map-panel);
  box-shadow: 0 0.1rem 0.3rem rgb(0 0 0 / 0.22);
  color: var(--map-faint);
}

.led {
  background: var(--banner);
  color: #fff;
}

/* The banner points at the leader, so the lead never rests on colour alone. */
.led::after {
  position: absolute;
  top: -0.6rem;
  left: calc(50% - 0.8rem);
  width: 1.6rem;
  height: 0.65rem;
  background: inherit;
  clip-path: polygon(50% 0, 100% 100%, 0 100%);
  content: '';
}

.near::after {
  top: auto;
  bottom: -0.6rem;
  rotate: 180deg;
}

.led:has(.face)::after {
  content: none;
}

.face {
  flex: none;
  font-size: 1.4rem;
}

.changed {
  outline: 0.14rem dashed var(--map-ink);
  outline-offset: 0.1rem;
}

.medal {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.55em;
  height: 1.55em;
  border-radius: 50%;
  background: #fffdf6;
  color: #1d1f2b;
  font-size: 1.15rem;
}

.red {
  color: #c2202f;
}

.name {
  flex: 1;
  overflow: hidden;
  font-size: 0.82rem;
  letter-spacing: 0.04em;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.margin {
  font-size: 1.35rem;
  letter-spacing: 0;
  white-space: nowrap;
}

.tied .margin {
  font-size: 0.8rem;
}

@container board (orientation: portrait) {
  .count,
  .led .name {
    display: none;
  }

  .banner {
    justify-content: space-between;
    gap: 0.25rem;
    height: 2rem;
    padding-right: 0.5rem;
  }

  .medal {
    font-size: 1rem;
  }

  .banner:has(.face) {
    gap: 0;
    padding-right: 0.3rem;
  }

  .banner:has(.face):not(.tied) .margin {
    font-size: 1rem;
  }
}
</style>
