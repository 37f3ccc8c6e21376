<script setup lang="ts">
import { tableText, writeText } from '@shared/text/theory';
import AppButton from '@renderer/components/AppButton.vue';
import MugShot from '../art/MugShot.vue';
import CardName from '../board/CardName.vue';
import StageFrame from '../StageFrame.vue';
import { useSecretChoice } from '../use-choices';
import { useMove } from '../use-move';
import { useTheory } from '../use-theory';

defineProps<{ headline: string; hint: string }>();

const { round } = useTheory();
const { make, isSent } = useMove();
const culprit = useSecretChoice('culprit', () => null);
const accuse = () => culprit.value !== null && make({ type: 'accuse', culprit: culprit.value });
</script>

<template>
  <StageFrame :headline="headline" :hint="hint">
    <div class="line-up" role="radiogroup" :aria-label="writeText.culprit" @keydown.enter.prevent="accuse">
      <label
        v-for="(name, index) in round.culprits"
        :key="index"
        class="th-paper th-pinned th-culprit th-choice"
      >
        <input
          v-model="culprit"
          type="radio"
          name="culprit"
          :value="index"
          :data-first="index === 0 ? '' : undefined"
        />
        <MugShot :name />
        <span class="th-label">{{ tableText.suspect }}</span>
        <CardName :text="name" />
        <span v-if="culprit === index" class="th-stamp">{{ writeText.culprit }}</span>
      </label>
    </div>
    <template #actions>
      <slot />
      <AppButton variant="primary" :disabled="culprit === null" :held="isSent" @click="accuse">{{
        writeText.accuse
      }}</AppButton>
    </template>
  </StageFrame>
</template>

<style scoped>
.line-up {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 13rem));
  place-content: safe center;
  gap: min(3rem, 5vw);
  padding: 1rem;
  overflow: auto;
}
label {
  --largest: 1.5rem;
  display: grid;
  align-content: start;
  justify-items: center;
  gap: 0.4rem;
  padding: 0.9rem;
  text-align: center;
  rotate: -1.5deg;
}
label + label {
  rotate: 1.5deg;
}

.th-stamp {
  position: absolute;
  top: 52%;
  font-size: 1.1rem;
  background: var(--th-paper);
  animation: th-drop 0.2s ease-in;
}
</style>
