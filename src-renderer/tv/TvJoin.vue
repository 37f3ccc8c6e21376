<!-- How a latecomer joins. -->
<script setup lang="ts">
import { tvText } from '@shared/text/television';
import { useParty } from './context';
import TvText from './TvText.vue';

const party = useParty();
</script>

<template>
  <p v-if="party?.address && !party.codeHidden" class="join tv-panel">
    <TvText :text="`${party.address}:${party.port}`" :max="1.1" />
    <span
      >{{ tvText.code }} <strong data-testid="party-code">{{ party.code }}</strong></span
    >
  </p>
</template>

<style scoped>
.join {
  display: grid;
  grid-template: 1fr auto / 10.5rem;
  height: 100%;
  padding: 0.1rem 0.5rem 0.2rem;
  font-weight: 400;
  text-align: center;
}

strong {
  color: #ffdf8e;
  font-size: 1.25rem;
  letter-spacing: 0.12em;
}
</style>
