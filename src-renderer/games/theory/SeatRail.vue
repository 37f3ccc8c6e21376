<script setup lang="ts">
import { computed } from 'vue';
import type { Seat } from '@shared/games/types';
import { range } from '@shared/lists';
import { tableText } from '@shared/text/theory';
import SeatBadge from '@renderer/table/SeatBadge.vue';
import InfluenceToken from './art/InfluenceToken.vue';
import ExposeButton from './expose/ExposeButton.vue';
import { useTheory } from './use-theory';

const { view, isLarge, round, screen } = useTheory();

const pot = computed(() => (round.value.pot ? 0 : view.value.seatCount));

function statusOf(seat: Seat): string | undefined {
  const { phase, waiting } = view.value;
  const busy = tableText.busy[phase];
  if (waiting.includes(seat)) return busy;
  return busy && phase !== 'read' ? `✓ ${tableText.ready}` : undefined;
}
</script>

<template>
  <aside class="rail" :class="{ large: isLarge }" :aria-label="tableText.players">
    <p class="round">
      <span>{{ tableText.round(round.number, view.roundCount) }}</span>
      <span class="pot" data-pot role="img" :aria-label="tableText.pot(pot)">
        <InfluenceToken v-for="token in pot" :key="token" />
      </span>
    </p>
    <ol>
      <li v-for="seat in range(view.seatCount)" :key="seat">
        <SeatBadge :seat="seat" :compact="isLarge" in-rail>
          <b v-if="seat === round.architect" class="architect"
            >▲ <span class="word">{{ tableText.architect }}</span></b
          >
          <span class="word">{{ statusOf(seat) }}</span>
        </SeatBadge>
      </li>
    </ol>
    <ExposeButton />
    <p v-if="screen" class="holding" role="img" :aria-label="tableText.holding(screen.tokens)">
      <span class="what">{{ tableText.yourTokens }}</span>
      <InfluenceToken />
      <b :key="screen.tokens">{{ screen.tokens }}</b>
    </p>
  </aside>
</template>

<style scoped>
.rail {
  display: flex;
  flex-direction: column;
  gap: 0.5rem;
  min-width: 0;
  min-height: 0;
}
p,
ol {
  margin: 0;
  padding: 0;
  list-style: none;
}
ol {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  grid-auto-rows: minmax(3rem, 6rem);
  min-height: 0;
}
li {
  position: relative;
  padding: 0.3rem 0 0 0.3rem;
}
.round,
.holding {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  min-height: 1.8rem;
  padding: 0 0.3rem;
  font: 500 1rem var(--font-condensed);
  letter-spacing: 0.05em;
  text-transform: uppercase;
  white-space: nowrap;
}
/* Even when empty it has a place, for its tokens to fly from. */
.pot {
  display: flex;
  min-width: 1.4rem;
  margin-left: auto;
}
.pot > * + * {
  margin-left: -0.65rem;
}
.large .pot > * + * {
  margin-left: -1.1rem;
}
.large ol {
  grid-auto-rows: minmax(0, 4rem);
}
.large li {
  padding-top: 0;
  align-content: center;
}
.architect {
  margin-right: 0.4em;
  color: light-dark(#8a5200, var(--th-gold));
}
.holding {
  padding: 0.5rem 0.8rem;
  color: #f6efdf;
  background: light-dark(var(--th-night), #3a3050);
  border-radius: 0.6rem;
}
.what {
  margin-right: auto;
}
.holding b {
  font-size: 1.4rem;
  animation: th-drop 0.5s ease-out;
}
@container table (max-width: 50rem) {
  .rail {
    display: grid;
    grid-template-columns: 1fr auto auto;
    gap: 0.25rem;
    padding: 0.25rem 0.4rem 0.35rem;
  }
  ol {
    grid-area: 2 / 1 / 3 / 4;
    grid-template-columns: none;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: auto;
  }
  /* Six seats fit one row as faces with a name beneath. */
  li {
    padding: 0 0.12rem;
  }
  .word {
    display: none;
  }
  .architect {
    position: absolute;
    top: -0.2rem;
    left: calc(50% - 1.7rem);
  }
  /* Twelve fit it as faces alone. */
  .large ol {
    grid-auto-rows: auto;
  }
  .large li {
    padding: 0;
  }
  .large li :deep(.seat-badge) {
    gap: 0;
  }
  .large li :deep(.seat-badge .portrait) {
    font-size: 1.6rem;
  }
  .large li :deep(.name) {
    height: 0;
  }
  .large .architect {
    top: -0.55rem;
    left: -0.1rem;
  }
  .round {
    font-size: 0.85rem;
  }
  .holding {
    grid-area: 1 / 3;
    padding: 0 0.5rem;
  }
  .what {
    font-size: 0.75rem;
  }
  .holding b {
    font-size: 1rem;
  }
}
</style>
