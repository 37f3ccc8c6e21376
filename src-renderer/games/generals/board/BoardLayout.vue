<!-- The map and the desk, for a real game and for a position on its own. -->
<script setup lang="ts">
import { useTemplateRef, watch } from 'vue';
import { playSound } from '@renderer/kit/sound';
import { rivalsOf } from '@shared/games/generals/sides';
import CampaignMap from '../art/CampaignMap.vue';
import LineBar from '../coach/LineBar.vue';
import OrdersBar from '../play/OrdersBar.vue';
import { useKeys } from '../play/use-keys';
import { useScene } from '../scene';
import FrontLine from './FrontLine.vue';
import SideRow from './SideRow.vue';
import SupplyRow from './SupplyRow.vue';
import { useFlights } from './use-flights';
import '../theme.css';

defineProps<{ /** Leaves room for a tip beside the orders. */ teaching?: boolean }>();
const scene = useScene();
const root = useTemplateRef<HTMLElement>('root');

useKeys(root, scene);
useFlights(root, scene);
watch(
  () => scene.view.position.turnsPlayed,
  () => {
    if (scene.view.last?.reshuffled) playSound('shuffle');
    if (scene.view.last?.placed.some(({ paratrooper }) => paratrooper)) playSound('reveal');
  },
);
</script>

<template>
  <div
    ref="root"
    class="generals-theme generals"
    :data-phase="scene.view.phase"
    :data-turns="scene.view.position.turnsPlayed"
  >
    <div
      class="board"
      :class="{ narrowed: $slots.aside, reviewing: scene.review.isOpen && !scene.line.isOpen }"
    >
      <div class="layout" :class="{ three: scene.rules.sideCount === 3, teaching }">
        <div class="map">
          <CampaignMap class="scenery terrain" />
          <div class="field" :inert="!!$slots.veil">
            <SideRow v-for="side in rivalsOf(scene.rules, scene.home)" :key="side" :side />
            <FrontLine />
            <SideRow :side="scene.home" />
          </div>
        </div>
        <div class="desk">
          <div class="tools" :class="{ covered: $slots.outcome }" :inert="!!($slots.veil || $slots.outcome)">
            <div class="briefing">
              <LineBar v-if="scene.line.isOpen" />
              <slot v-else name="orders"><OrdersBar /></slot>
              <slot name="tip" />
            </div>
            <SupplyRow />
          </div>
          <div v-if="$slots.outcome" class="outcome"><slot name="outcome" /></div>
        </div>
        <div v-if="$slots.veil" class="veil"><slot name="veil" /></div>
      </div>
    </div>
    <div v-if="$slots.aside" class="aside" :class="{ yielding: scene.line.isOpen }">
      <slot name="aside" />
    </div>
  </div>
</template>

<style scoped>
.generals {
  --raised: light-dark(#fffdf6, #2a453c);
  --line: var(--map-rule);
  display: flex;
  width: 100%;
  height: 100%;
  min-height: 0;
  isolation: isolate;
  background: var(--desk);
  color: var(--map-ink);
}

.board {
  container: board / size;
  flex: 1;
  min-width: 0;
  overflow: hidden auto;
}

.aside {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  flex: none;
  width: clamp(19rem, 27cqw, 23rem);
}

/* Cards are as large as both the width and the height allow. */
.layout {
  --gap: 0.5rem;
  --room: calc(100cqh - 16.5rem);
  --plate: clamp(9rem, 18cqw, 15rem);
  --columns: var(--plate) repeat(4, minmax(0, 1fr));
  --widest: calc((100cqw - var(--plate) - 7.5rem) / 9.7);
  --card: max(2.6rem, min(var(--widest), var(--room) / 4.3));
  --camp-card: max(2.8rem, min(8.2cqw, var(--room) / 4.1));
  position: relative;
  display: flex;
  flex-direction: column;
  min-height: 100%;
}

.teaching {
  --room: calc(100cqh - 18rem);
}

.three {
  --card: max(2.4rem, min(var(--widest), (var(--room) - 1.5rem) / 5.8));
  --camp-card: max(2.8rem, min(8.2cqw, (var(--room) - 1.5rem) / 5));
}

/* What changes with every click has a layer of its own, so that the rest need not be painted again. */
.layout :deep(:is([data-card], .ghost.playing-card, .size, .card-tag, .orders, .front-line)) {
  will-change: transform;
}

/* Whatever is painted after a moving card is split into new layers, so the cards come last, with their labels. */
.layout :deep(:is([data-card], .ghost.playing-card, .size)) {
  z-index: 1;
}

.map {
  position: relative;
  display: flex;
  flex: 1;
  justify-content: center;
  border-bottom: 0.15rem solid #a8842f;
  background: var(--map);
}

.terrain {
  z-index: 0;
  width: 100%;
  height: 100%;
  background: radial-gradient(ellipse at center, var(--map) 50%, var(--map-edge) 130%) var(--map);
  color: var(--map-line);
}

.field {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  gap: var(--gap);
  min-width: 0;
  max-width: calc(var(--plate) + var(--card) * 13 + 7rem);
  padding: 0.7rem 0.8rem;
}

.desk {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding: 0.5rem 0.8rem 0.35rem;
  background: linear-gradient(rgb(0 0 0 / 0.25), transparent 1rem);
}

.tools,
.outcome {
  grid-area: 1 / 1;
}

.tools {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.55rem;
}

.briefing {
  display: flex;
  justify-content: center;
  gap: 0.4rem;
}

.briefing > :deep(*) {
  flex: 1;
  min-width: 0;
  max-width: max(56rem, var(--camp-card) * 11.5);
}

.covered {
  visibility: hidden;
}

.outcome {
  place-self: center;
}

.veil {
  position: absolute;
  z-index: 10;
  inset: 0;
  display: grid;
  place-content: center;
  gap: 0.6rem;
  padding: 0.6rem;
  background: rgb(8 14 12 / 0.55);
}

@container board (orientation: portrait) {
  .layout {
    --gap: 0.3rem;
    --columns: repeat(4, minmax(0, 1fr));
    --card: min(14.5cqw, 8cqh);
    --camp-card: min(16.5cqw, 9cqh);
    /* The height of a full army, in card widths. */
    --stack: 2.3;
  }

  .three {
    --stack: 2;
  }

  .three,
  .teaching {
    --camp-card: min(15cqw, 7.4cqh);
  }

  .field {
    padding: 0.2rem 0.4rem;
  }

  .desk {
    padding: 0.4rem 0.4rem 0.2rem;
  }

  .tools {
    gap: 0.4rem;
  }

  .briefing {
    flex-direction: column-reverse;
  }
}

/* A phone on its side. */
@container board (max-height: 26rem) and (orientation: landscape) {
  .layout {
    --gap: 0.25rem;
    --plate: 10.5rem;
    --card: 2.2rem;
    --camp-card: 2.6rem;
  }

  .field,
  .desk {
    max-width: none;
    padding: 0.2rem 0.5rem;
  }

  .tools {
    gap: 0.2rem;
  }
}

@media (orientation: portrait) {
  .generals {
    flex-direction: column;
  }

  .narrowed .layout {
    --camp-card: min(12cqw, 9.5cqh);
  }

  .reviewing .briefing {
    display: none;
  }

  .aside {
    width: auto;
    height: 38%;
  }

  .yielding {
    display: none;
  }
}
</style>
