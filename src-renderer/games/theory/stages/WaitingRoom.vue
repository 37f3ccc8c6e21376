<script setup lang="ts">
import { range } from '@shared/lists';
import { tableText } from '@shared/text/theory';
import CardName from '../board/CardName.vue';
import { useTheory } from '../use-theory';

/** What the room sees while people work in secret: one sealed envelope for each who is done. */
defineProps<{ title: string; note: string }>();

const { table, view } = useTheory();
</script>

<template>
  <div class="room">
    <div class="notice th-paper th-pinned">
      <h3>{{ title }}</h3>
      <p>{{ note }}</p>
    </div>
    <ul>
      <li
        v-for="seat in range(view.seatCount)"
        :key="seat"
        class="th-paper"
        :class="view.waiting.includes(seat) ? 'open' : 'th-keyword'"
      >
        <svg viewBox="0 0 100 26" aria-hidden="true" fill="none" stroke-linecap="round">
          <path
            v-if="view.waiting.includes(seat)"
            d="M18 12q4-7 7 0t7 0 7 0 7 0 7 0 7 0 7 0 7 0 7 0M18 22q4-6 7 0t7 0 7 0 7 0 7 0"
            stroke="#45609b"
            stroke-width="1.2"
          />
          <template v-else>
            <path d="m0 0 50 19 50-19" stroke="#a8873f" />
            <circle cx="50" cy="18" r="6.5" fill="#b3191d" />
          </template>
        </svg>
        <CardName :text="table.nameOf(seat)" />
        <span class="th-label">{{
          view.waiting.includes(seat) ? tableText.busy[view.phase] : tableText.ready
        }}</span>
      </li>
    </ul>
  </div>
</template>

<style scoped>
.room {
  display: grid;
  place-content: safe center;
  justify-items: center;
  gap: 1.6rem;
  padding: 1rem;
  overflow: auto;
  text-align: center;
}
.notice {
  padding: 1rem 1.6rem;
  background: var(--th-pad);
  rotate: -1deg;
}
h3 {
  margin: 0;
  font: 700 2.8rem/1 var(--font-hand);
}
p {
  margin: 0.3rem 0 0;
  font-size: 1.15rem;
}
ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.8rem;
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  --largest: 1.1rem;
  display: grid;
  grid-template-rows: auto 1fr auto;
  align-items: center;
  gap: 0.2rem;
  width: 7.8rem;
  padding-bottom: 0.4rem;
  rotate: 1.5deg;
}
li:nth-child(odd) {
  rotate: -1.5deg;
}
.th-keyword {
  animation: th-drop 0.3s ease-out;
}
[data-large] ul {
  max-width: 52rem;
}
@container table (max-width: 50rem) {
  .room {
    gap: 1rem;
  }
  h3 {
    font-size: 1.9rem;
  }
  p {
    font-size: 0.9rem;
  }
  li {
    width: 6rem;
  }
  [data-large] .room {
    padding-inline: 0.4rem;
  }
  [data-large] ul {
    gap: 0.4rem;
  }
  [data-large] li {
    --largest: 0.85rem;
    width: 4.9rem;
  }
}
</style>
