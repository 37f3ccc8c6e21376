<script setup lang="ts">
import { computed } from 'vue';
import type { Power } from '@shared/games/theory/contract';
import { range } from '@shared/lists';
import { finaleText, tableText } from '@shared/text/theory';
import { powerNames } from '@shared/text/theory-rules';
import AppButton from '@renderer/components/AppButton.vue';
import AppSlider from '@renderer/components/AppSlider.vue';
import InfluenceToken from '../art/InfluenceToken.vue';
import PowerMark from '../art/PowerMark.vue';
import StageFrame from '../StageFrame.vue';
import { useSecretChoice } from '../use-choices';
import { useMove } from '../use-move';
import { useTheory } from '../use-theory';
import WaitingRoom from './WaitingRoom.vue';

const { table, view, asked, screen } = useTheory();
const { make, isSent } = useMove();
const held = computed(() => screen.value?.tokens ?? 0);

const illuminati = useSecretChoice('illuminati', () => Math.ceil(held.value / 2));
const reptilians = computed({
  get: () => held.value - illuminati.value,
  set: (count) => (illuminati.value = held.value - count),
});

const plates = computed((): { power: Power; count: number; turn: number; all: number }[] => [
  { power: 'illuminati', count: illuminati.value, turn: 1, all: 0 },
  { power: 'reptilians', count: reptilians.value, turn: -1, all: held.value },
]);
const seal = () => make({ type: 'split', illuminati: illuminati.value });
</script>

<template>
  <StageFrame v-if="asked" :headline="finaleText.yours" :hint="finaleText.hint">
    <div class="split">
      <section v-for="{ power, count, turn, all } in plates" :key="power" class="plate" :class="power">
        <PowerMark class="mark" :power="power" />
        <h2>
          {{ powerNames[power] }} <b>{{ count }}</b>
        </h2>
        <div class="tokens">
          <InfluenceToken
            v-for="token in range(count)"
            :key="token"
            :side="power"
            @click="reptilians += turn"
          />
        </div>
        <button type="button" @click="reptilians = all">{{ finaleText.allOn(power) }}</button>
      </section>
      <label>
        <AppSlider
          v-model="reptilians"
          :max="held"
          data-first
          :label="finaleText.slider"
          :aria-valuetext="finaleText.split(illuminati, reptilians)"
          @keydown.enter.prevent="seal"
        />
        {{ finaleText.turnHint }}
      </label>
    </div>
    <template #actions>
      <AppButton variant="primary" :held="isSent" @click="seal">{{ finaleText.seal }}</AppButton>
    </template>
  </StageFrame>
  <StageFrame
    v-else
    :headline="finaleText.theirs"
    :hint="tableText.waitingFor(view.waiting.map(table.nameOf))"
  >
    <WaitingRoom :title="finaleText.yours" :note="finaleText.hint" />
  </StageFrame>
</template>

<style scoped>
.split {
  --token: 3.1rem;
  display: grid;
  grid-template: minmax(min-content, 25rem) auto / repeat(2, minmax(0, 22rem));
  place-content: safe center;
  gap: 1rem min(2rem, 3vw);
  padding: 0.8rem;
  overflow: auto;
}
.plate {
  display: grid;
  grid-template-rows: auto auto 1fr auto;
  justify-items: center;
  gap: 0.5rem;
  padding: 0.9rem 0.6rem;
  color: var(--th-gold);
  background: #261b47;
  border: 0.12rem solid;
  border-radius: 1rem;
}
.plate.reptilians {
  color: #9fdc84;
  background: #0f2a1b;
}
.mark {
  width: 6rem;
}
h2 {
  margin: 0;
  font: 500 1.6rem/1.1 var(--font-condensed);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}
h2 b {
  color: #fff;
}
.tokens {
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  gap: 0.25rem;
}
.tokens > * {
  cursor: pointer;
  animation: turn 0.3s ease-out;
}
.plate button {
  min-height: 2.6rem;
  padding: 0 0.9rem;
  font: inherit;
  color: inherit;
  background: none;
  border: 1px solid;
  border-radius: 0.5rem;
  cursor: pointer;
}
.plate button:hover {
  background: #fff1;
}
label {
  display: grid;
  grid-column: 1 / -1;
  justify-items: center;
  font-size: 0.9rem;
}
.app-slider {
  --knob: #f6efdf;
  --before: #7d7199;
  --after: var(--before);
  width: min(100%, 30rem);
}
.split :focus-visible {
  outline-color: #fff;
}
@keyframes turn {
  from {
    transform: rotateY(90deg);
  }
}
@container table (max-width: 50rem) {
  .split {
    --token: 2.1rem;
  }
  .mark {
    width: 4rem;
  }
  h2 {
    font-size: 1.1rem;
  }
  .plate button {
    font-size: 0.85rem;
  }
}
</style>
