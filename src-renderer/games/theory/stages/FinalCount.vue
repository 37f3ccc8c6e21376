<script setup lang="ts">
import { computed } from 'vue';
import type { Finale } from '@shared/games/theory/contract';
import { finaleText } from '@shared/text/theory';
import InfluenceToken from '../art/InfluenceToken.vue';
import { useTheory } from '../use-theory';

const props = defineProps<{ finale: Finale }>();

const { table } = useTheory();
const loser = computed(() => (props.finale.power === 'illuminati' ? 'reptilians' : 'illuminati'));
const rows = computed(() => {
  const { splits, power, winners } = props.finale;
  return splits
    .map((sides, seat) => ({
      seat,
      count: sides[power],
      lost: sides[loser.value],
      won: winners.includes(seat),
    }))
    .sort((a, b) => b.count - a.count);
});
</script>

<template>
  <section class="count" :class="{ roomy: rows.length <= 4 }" :aria-label="finaleText.standings" tabindex="0">
    <h2>{{ finaleText.power(finale.power) }}</h2>
    <ol>
      <li
        v-for="({ seat, count, lost, won }, place) in rows"
        :key="seat"
        :class="{ won }"
        :style="{ animationDelay: `${0.4 + (rows.length - place) * Math.min(0.22, 1.4 / rows.length)}s` }"
      >
        <span class="who">
          <bdi>{{ table.nameOf(seat) }}</bdi>
          <small v-if="won">♛ {{ finaleText.title }}</small>
        </span>
        <span
          class="tokens"
          role="img"
          :aria-label="finaleText.worthless(lost)"
          :title="finaleText.worthless(lost)"
        >
          <InfluenceToken v-for="token in count" :key="token" :side="finale.power" />
          <InfluenceToken v-for="token in lost" :key="-token" class="lost" :side="loser" />
        </span>
        <b>{{ count }}</b>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.count {
  --token: 1.45rem;
  position: relative;
  width: 100%;
  max-width: 36rem;
  max-height: 100%;
  padding-bottom: 0.2rem;
  overflow: hidden auto;
}
h2 {
  margin: 0 0 1rem;
  font: 500 1.9rem/1.1 var(--font-condensed);
  text-align: center;
  animation: rise 0.5s 0.3s backwards;
}
ol {
  display: grid;
  gap: 0.35rem;
  margin: 0;
  padding: 0;
  list-style: none;
}
li {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr)) 2.2rem;
  align-items: center;
  gap: 0.5rem;
  padding: 0.45rem 0.8rem;
  background: #2a2338;
  border-radius: 0.5rem;
  animation: rise 0.4s backwards;
}
.won {
  color: var(--th-ink);
  background: #f3cf6b;
}
.who {
  display: grid;
  font-size: 1.1rem;
  font-weight: 600;
  line-height: 1.2;
  overflow-wrap: anywhere;
}
small {
  font: 600 0.8rem var(--font-condensed);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}
.tokens {
  display: flex;
  flex-wrap: wrap;
  gap: 0.12rem;
}
.lost {
  opacity: 0.45;
  scale: 0.7;
}
b {
  font: 600 1.7rem/1 var(--font-condensed);
  text-align: right;
}
@container table (min-width: 50.01rem) {
  .roomy {
    --token: 1.7rem;
  }
  .roomy h2 {
    font-size: 2.4rem;
  }
  .roomy li {
    padding-block: 0.8rem;
  }
  .roomy .who {
    font-size: 1.35rem;
  }
}
[data-large] .count {
  --token: 1rem;
}
[data-large] h2 {
  margin-bottom: 0.5rem;
  font-size: 1.5rem;
}
[data-large] ol {
  gap: 0.2rem;
}
[data-large] li {
  grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 1.8rem;
  padding-block: 0.25rem;
}
[data-large] .who {
  font-size: 0.95rem;
}
[data-large] b {
  font-size: 1.3rem;
}
@keyframes rise {
  from {
    opacity: 0;
    /* From above, since a row that starts below the last would make the list scroll. */
    translate: 0 -0.8rem;
  }
}
@container table (max-width: 50rem) {
  .count {
    --token: 1rem;
  }
  h2 {
    margin-bottom: 0.4rem;
    font-size: 1.3rem;
  }
  li {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) 1.6rem;
    padding: 0.3rem 0.6rem;
  }
  .who {
    font-size: 0.9rem;
  }
  small {
    font-size: 0.7rem;
  }
  b {
    font-size: 1.3rem;
  }
  /* Two abreast and without their tokens, so that the highlights begin on the first screen. */
  [data-large] h2 {
    font-size: 1.3rem;
  }
  [data-large] ol {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  [data-large] li {
    grid-template-columns: minmax(0, 1fr) auto;
  }
  [data-large] .won {
    grid-column: span 2;
  }
  [data-large] .tokens {
    display: none;
  }
}
</style>
