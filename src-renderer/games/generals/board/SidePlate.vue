<script setup lang="ts">
import { computed } from 'vue';
import SeatBadge from '@renderer/table/SeatBadge.vue';
import { useTable } from '@renderer/table/context';
import type { Side } from '@shared/games/generals/contract';
import { suitsLed } from '@shared/games/generals/fronts';
import { seatsOf } from '@shared/games/generals/sides';
import { range } from '@shared/lists';
import { BOARD } from '@shared/text/generals-table';
import PlayingCard from '../art/PlayingCard.vue';
import SuitIcon from '../art/SuitIcon.vue';
import { useScene } from '../scene';

const props = defineProps<{ side: Side }>();
const table = useTable();
const scene = useScene();

const flags = computed(() => {
  const suits = suitsLed(scene.fronts, props.side);
  return { led: suits.length, suits: range(scene.rules.frontsToWin).map((index) => suits[index]) };
});

/** The colours matter only until the flip has chosen the starter. */
const showsColour = computed(() => {
  const { position, starter, flip } = scene.view;
  return position.turnsPlayed === 0 && scene.rules.sideCount === 2 && (starter === null || flip !== null);
});
</script>

<template>
  <div class="side-plate" :class="{ far: side !== scene.home }">
    <div v-for="seat in seatsOf(scene.rules, side)" :key="seat" class="seat">
      <SeatBadge class="badge" :seat :compact="scene.rules.seatCount > 2" :talk-above="side === scene.home" />
      <PlayingCard
        v-if="scene.view.position.paratroopers[seat]"
        parachute
        role="img"
        :data-spot="`paratrooper-${seat}`"
        :aria-label="BOARD.holdsParatrooper(table.nameOf(seat))"
        :title="BOARD.holdsParatrooper(table.nameOf(seat))"
      />
    </div>
    <div class="standing">
      <span class="flags" role="img" :aria-label="BOARD.tally(flags.led, scene.rules.frontsToWin)">
        <span v-for="(suit, index) in flags.suits" :key="index" class="flag" :class="{ raised: suit }">
          <SuitIcon v-if="suit" :suit />
        </span>
      </span>
      <span v-if="showsColour" class="colour stencil" :class="{ red: side === 1 }">
        {{ BOARD.colour(side) }}
      </span>
      <span v-else class="tally stencil" aria-hidden="true">
        {{ BOARD.tally(flags.led, scene.rules.frontsToWin) }}
      </span>
    </div>
  </div>
</template>

<style scoped>
.side-plate {
  --card: clamp(1.15rem, 2cqw, 1.6rem);
  display: flex;
  flex-direction: column;
  justify-content: center;
  gap: clamp(0.2rem, var(--room) * 0.02, 0.7rem);
  min-width: 0;
  padding: 0.3rem 0.55rem;
  border-left: 0.3rem solid var(--banner);
  border-radius: 0.6rem;
  background: var(--map-panel);
  box-shadow: 0 0.1rem 0.4rem rgb(0 0 0 / 0.18);
}

.seat,
.standing,
.flags {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  min-width: 0;
}

.badge {
  flex: 1;
  min-width: 0;
}

@container board (orientation: landscape) {
  /* Talk goes towards the middle of the table, so the flags keep out of its way. */
  .far .standing {
    order: -1;
  }

  /* Partners sit one above the other, and each talks away from the other's name. */
  .seat:has(+ .seat) .badge {
    --talk-place: auto auto calc(100% + 0.2rem) 0;
    --talk-corners: 0.8rem 0.8rem 0.8rem 0.15rem;
  }

  .seat + .seat .badge {
    --talk-place: calc(100% + 0.2rem) auto auto 0;
    --talk-corners: 0.15rem 0.8rem 0.8rem;
  }

  /* Two short lines show more of a name than one cut short. */
  .badge :deep(.name) {
    display: -webkit-box;
    line-height: 1.1;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
}

.standing {
  justify-content: space-between;
}

.flags {
  gap: 0.2rem;
}

.flag {
  display: grid;
  place-items: center;
  box-sizing: border-box;
  width: 1.55em;
  height: 2.05em;
  padding-bottom: 0.45em;
  background: var(--map-rule);
  clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 78%, 0 100%);
  color: #fff;
  font-size: clamp(0.85rem, 1.5cqw, 1.1rem);
}

.raised {
  background: var(--banner);
}

.tally,
.colour {
  color: var(--map-faint);
  font-size: 0.75rem;
  white-space: nowrap;
}

.colour {
  padding: 0.05rem 0.5rem;
  border: 1px solid #fffdf6;
  border-radius: 1rem;
  background: #1d1f2b;
  color: #fff;
}

.red {
  background: #c2202f;
}

@container board (max-width: 66rem) {
  .badge :deep(.portrait) {
    font-size: 1.7rem;
  }

  .badge :deep(.name) {
    font-size: 0.88rem;
  }

  .tally {
    display: none;
  }
}

@container board (orientation: portrait) {
  .side-plate {
    flex-direction: row;
    justify-content: space-between;
    padding: 0.1rem 0;
    border: 0;
    background: none;
    box-shadow: none;
  }

  .standing {
    flex: none;
  }

  .seat,
  .seat .badge {
    gap: 0.3rem;
  }

  /* Two partners share one line. */
  .side-plate:has(.seat + .seat) .seat {
    --card: 0.9rem;
    flex: 1;
  }

  .side-plate:has(.seat + .seat) :deep(.name) {
    font-size: 0.72rem;
  }
}
</style>
