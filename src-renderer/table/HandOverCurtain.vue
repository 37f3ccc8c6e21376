<!-- Until it is lifted, the table is given nothing that is secret. -->
<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import type { Seat } from '@shared/games/types';
import { at } from '@shared/lists';
import { tableText } from '@shared/text/table';
import SeatFace from '../components/SeatFace.vue';
import { useTable } from './context';

defineProps<{ seats: Seat[]; wasAsked: boolean }>();
defineEmits<{ lift: [seat: Seat] }>();
const { snapshot, nameOf, standUp } = useTable();

// The heading and not a button, so that the last player's Enter cannot lift the curtain on the next.
const heading = useTemplateRef('heading');
onMounted(() => heading.value?.focus());
</script>

<template>
  <section
    class="curtain"
    data-testid="curtain"
    aria-labelledby="curtain-heading"
    @keydown.esc.prevent="standUp"
  >
    <div>
      <h2 id="curtain-heading" ref="heading" tabindex="-1">
        {{ (wasAsked ? tableText.whoLooks : tableText.passTheScreen)(seats.map(nameOf)) }}
      </h2>
      <p>{{ tableText.lookAway }}</p>
    </div>
    <div class="people">
      <button v-for="seat in seats" :key="seat" type="button" @click="$emit('lift', seat)">
        <SeatFace class="face" :occupant="at(snapshot.seats, seat).occupant" />
        {{ tableText.iAm(nameOf(seat)) }}
      </button>
      <button v-if="wasAsked" type="button" class="cancel" @click="standUp">{{ tableText.cancel }}</button>
    </div>
  </section>
</template>

<style scoped>
.curtain {
  --focus: #fff;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 0.6rem 2.5rem;
  padding: 0.7rem 1.5rem;
  border-top: 0.25rem solid var(--gold);
  background: #671520
    repeating-linear-gradient(90deg, #59111b 0, #7b1c29 1.4rem, #4e0e17 2.8rem, #59111b 3.4rem);
  color: #fff;
}

h2 {
  font-size: 1.3rem;
  outline: none;
}

p {
  font-size: 0.9rem;
}

.people {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.5rem;
}

button {
  display: flex;
  align-items: center;
  gap: 0.5rem;
  padding: 0.35rem 1rem 0.35rem 0.35rem;
  border: 0;
  border-radius: 2rem;
  background: #fbf5e6;
  box-shadow: var(--shadow);
  color: #26201a;
  font-weight: 650;
}

.cancel {
  padding-inline: 1rem;
  border: 0.07rem solid;
  background: none;
  color: #fff;
}

button:hover {
  color: #26201a;
  background: var(--gold);
}

.face {
  font-size: 2.1rem;
}
</style>
