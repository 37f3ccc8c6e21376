<script setup lang="ts">
import { computed } from 'vue';
import { ratingText as text } from '@shared/text/rating';
import AskFirst from '../components/AskFirst.vue';
import { useStake } from '../profiles/stake';
import type { CostlyHelp } from './help-cost';

const { table, help } = defineProps<{ table: string; help: CostlyHelp; answer(goAhead: boolean): void }>();
const stake = useStake(table);

const question = computed(() => {
  if (help === 'deepUndo') return { title: text.practiceQuestion, description: text.practiceCost };
  if (stake.value?.state !== 'bound') return { title: text.earlyQuestion, description: text.earlyCost };
  const { rating, change } = stake.value;
  return {
    title: help === 'hint' ? text.hintQuestion : text.undoQuestion,
    description: text.cost(rating - change, rating),
  };
});
</script>

<template>
  <AskFirst
    v-if="stake !== undefined"
    v-bind="question"
    :confirm="help === 'hint' ? text.takeHint : text.takeBack"
    :cancel="text.playOn"
    danger
    @confirm="answer(true)"
    @cancel="answer(false)"
  />
</template>
