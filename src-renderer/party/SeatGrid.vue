<!-- The seats of the next game. The slots add the host's controls. -->
<script setup lang="ts">
import { Armchair, Bot, Monitor, Moon, Smartphone } from 'lucide-vue-next';
import { computed } from 'vue';
import type { Room } from '@shared/contract/party';
import type { Occupant } from '@shared/contract/snapshot';
import { range } from '@shared/lists';
import { lobbyText } from '@shared/text/party';
import SeatFace from '../components/SeatFace.vue';
import { gameUi } from '../games/registry';

const ICONS = { guest: Smartphone, away: Moon, person: Monitor, bot: Bot };

const { room } = defineProps<{ room: Room }>();

function whereIs({ kind, name }: Occupant): keyof typeof ICONS {
  const away = kind === 'guest' && !room.guests.find((guest) => guest.name === name)?.connected;
  return away ? 'away' : kind;
}

const longestWordIn = (name: string): number => Math.max(...name.split(/[ -]/).map(({ length }) => length));

const seatCount = computed(() => gameUi(room.next.game).seats.max);
const seats = computed(() =>
  range(seatCount.value).map((seat) => {
    const occupant = room.next.occupants[seat];
    return occupant && { occupant, where: whereIs(occupant) };
  }),
);
</script>

<template>
  <ol class="seat-grid" :aria-label="lobbyText.seats" :style="{ '--columns': Math.ceil(seatCount / 2) }">
    <li v-for="(taken, seat) in seats" :key="seat" :class="taken ? ['taken', taken.where] : 'spare'">
      <template v-if="taken">
        <SeatFace :key="taken.occupant.name" class="face" :occupant="taken.occupant" />
        <strong :style="{ '--letters': longestWordIn(taken.occupant.name) }">{{
          taken.occupant.name
        }}</strong>
        <span class="where muted">
          <component :is="ICONS[taken.where]" aria-hidden="true" />{{ lobbyText.where[taken.where] }}
        </span>
        <slot name="taken" :seat :occupant="taken.occupant" />
      </template>
      <template v-else>
        <Armchair class="chair" aria-hidden="true" />
        <span>{{ lobbyText.spareSeat }}</span>
        <slot name="spare" :first="seat === room.next.occupants.length" />
      </template>
    </li>
  </ol>
</template>

<style scoped>
.seat-grid {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(8.6em, 1fr);
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  gap: 0.9rem;
  padding: 0;
}

li {
  position: relative;
  container-type: inline-size;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  justify-items: center;
  gap: 0.2em;
  padding: 0.5em;
  border-radius: var(--radius-large);
  text-align: center;
}

.taken {
  border: 0.07rem solid var(--line);
  background: var(--raised);
  box-shadow: var(--shadow);
}

.guest {
  border-color: var(--accent);
  box-shadow:
    0 0 0 0.1rem var(--accent),
    var(--shadow);
}

.spare {
  border: 0.14rem dashed var(--line);
  color: var(--muted);
}

.face {
  font-size: min(6.4em, 11.5vh);
  animation: arrive calc(450ms * var(--motion)) cubic-bezier(0.3, 1.6, 0.5, 1);
}

.away .face {
  filter: grayscale(0.8);
}

.chair {
  font-size: 2.6em;
  opacity: 0.55;
  stroke-width: 1.3;
}

strong {
  max-width: 100%;
  /* A long word shrinks before it breaks. */
  font: 650 min(1.45em, 15cqi, max(0.7em, 145cqi / var(--letters))) / 1.15 var(--font-display);
  overflow-wrap: anywhere;
}

.where {
  display: flex;
  align-items: center;
  gap: 0.3em;
  font-size: 0.85em;
}

@keyframes arrive {
  from {
    scale: 0;
    rotate: -25deg;
  }
}

@media (max-width: 600px) {
  .seat-grid {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
