<script setup lang="ts">
import { computed } from 'vue';
import TurnBanner from '@renderer/table/TurnBanner.vue';
import { ORDERS } from '@shared/text/generals-table';
import ReviewActions from '../coach/ReviewActions.vue';
import TacticTags from '../coach/TacticTags.vue';
import { useScene } from '../scene';
import OrdersActions from './OrdersActions.vue';
import { useOrders } from './use-orders';

const scene = useScene();
const { headline, detail } = useOrders();

/** The hint gives way to the next instruction once the player starts on a turn. */
const hint = computed(() => {
  const { advice } = scene.hint;
  return advice?.action.type === 'turn' && !scene.turn.isBegun
    ? { ...advice, turn: advice.action.turn }
    : null;
});
</script>

<template>
  <TurnBanner
    class="orders"
    :class="{
      danger: scene.turn.stage === 'confirm',
      hinting: hint,
      choosing: scene.turn.held || scene.turn.overflow,
    }"
    :active="scene.turn.isOpen"
    :data-stage="scene.turn.stage"
  >
    <h2>
      {{ hint?.summary ?? headline }}
      <span v-if="hint" class="chance stencil">{{ ORDERS.chance(hint.chance) }}</span>
    </h2>
    <p v-if="hint && !scene.turn.objection"><TacticTags :tactics="hint.tactics" />{{ hint.reason }}</p>
    <p v-else class="detail" :class="detail.tone" :aria-hidden="detail.isEcho">{{ detail.words }}</p>
    <template #actions>
      <OrdersActions v-if="scene.turn.isOpen" :hinted="hint ?? undefined" />
      <ReviewActions
        v-else-if="scene.review.shown && scene.review.account"
        :shown="scene.review.shown"
        :account="scene.review.account"
      />
    </template>
  </TurnBanner>
</template>

<style scoped>
div.orders {
  min-height: 4.4rem;
  border-color: transparent;
  background: var(--map-panel);
  color: var(--map-ink);
  font-weight: 400;
}

div.orders.active {
  border-color: var(--brass);
}

div.orders.danger {
  border-color: var(--alarm);
}

h2 {
  margin: 0;
  color: var(--map-faint);
  font: 600 1.2rem/1.25 var(--font-display);
}

.active h2 {
  color: var(--map-ink);
}

.hinting h2 {
  margin-bottom: 0.1rem;
  font-size: 1rem;
}

p {
  margin: 0;
  color: var(--map-faint);
  font-size: 0.88rem;
  line-height: 1.15;
}

/* There is always room for two lines, so a preview never moves the button that is causing it. */
.detail {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.danger h2,
.loss {
  color: var(--alarm);
  font-weight: 600;
}

.win {
  color: var(--cheer);
  font-weight: 700;
}

.chance {
  padding: 0 0.4rem;
  border-radius: 0.25rem;
  background: var(--brass);
  color: #2b2008;
  font-size: 0.8rem;
  white-space: nowrap;
}

@container board (orientation: portrait) {
  div.orders {
    min-height: 4.1rem;
    padding: 0.2rem 0.35rem 0.2rem 0.55rem;
  }

  h2,
  .hinting h2 {
    font-size: 0.95rem;
  }

  p {
    min-height: 2.3em;
    font-size: 0.78rem;
  }

  .choosing .detail {
    display: none;
  }
}

@container board (max-height: 26rem) and (orientation: landscape) {
  div.orders {
    min-height: 3.3rem;
    padding-block: 0;
  }

  h2 {
    font-size: 0.95rem;
  }

  p {
    font-size: 0.75rem;
  }
}
</style>
