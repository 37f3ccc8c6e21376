<!-- Those who have no seat in the next game. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Room } from '@shared/contract/party';
import type { Occupant } from '@shared/contract/snapshot';
import { isGuest } from '@shared/party';
import { lobbyText } from '@shared/text/party';
import SeatFace from '../components/SeatFace.vue';

const { room } = defineProps<{ room: Room }>();

const groups = computed(() => {
  const { occupants, queue } = room.next;
  const watching = room.guests
    .filter(({ name }) => ![...occupants, ...queue].some((occupant) => isGuest(occupant, name)))
    .map(({ name, face }): Occupant => ({ kind: 'guest', name, face }));
  return [
    { title: lobbyText.queue, members: queue },
    { title: lobbyText.watching, members: watching },
  ].filter(({ members }) => members.length > 0);
});
</script>

<template>
  <section v-for="{ title, members } in groups" :key="title" class="bench">
    <h2>{{ title }}</h2>
    <ul tabindex="0" :aria-label="title">
      <li v-for="(occupant, index) in members" :key="index">
        <SeatFace class="face" :occupant />
        <span>{{ occupant.name }}</span>
        <slot :occupant />
      </li>
    </ul>
  </section>
</template>

<style scoped>
.bench,
ul,
li {
  display: flex;
  align-items: center;
  gap: 0.4em;
}

h2 {
  flex: none;
  margin-right: 0.4em;
  font-size: 1.1em;
}

ul {
  flex-wrap: wrap;
  /* A large audience must not push Start off the screen. */
  max-height: 5.2em;
  padding: 0;
  overflow: auto;
}

li {
  gap: 0;
  padding: 0.2em;
  border-radius: 2em;
  background: var(--sunken);
  font-weight: 600;
}

span {
  padding-inline: 0.45em;
}

.face {
  font-size: 1.8em;
}
</style>
