<script setup lang="ts">
import { ratingText as text } from '@shared/text/rating';
import AskFirst from '../components/AskFirst.vue';
import { useStake } from '../profiles/stake';
import type { CostlyHelp } from './help-cost';

const { table } = defineProps<{ table: string; help: CostlyHelp; answer(goAhead: boolean): void }>();
const stake = useStake(table);

const TITLES = { hint: text.hintQuestion, undo: text.undoQuestion, deepUndo: text.practiceQuestion };

function costOf(help: CostlyHelp): string {
  if (help === 'deepUndo') return text.practiceCost;
  return stake.value
    ? text.cost(stake.value.rating - stake.value.change, stake.value.rating)
    : text.costToNobody;
}
</script>

<template>
  <AskFirst
    v-if="stake !== undefined"
    :title="TITLES[help]"
    :description="costOf(help)"
    :confirm="help === 'hint' ? text.takeHint : text.takeBack"
    :cancel="text.playOn"
    danger
    @confirm="answer(true)"
    @cancel="answer(false)"
  />
</template>
