<!-- Beside the front page of a day's square. Punctuating it afterwards changes the score. -->
<script setup lang="ts">
import { watch } from 'vue';
import type { Day } from '@shared/days';
import { useTable } from '../../table/context';
import DayResult from '../DayResult.vue';
import { useDay } from '../use-day';
import { pictureOf } from './picture';

const { day } = defineProps<{ day: Day }>();
const { snapshot } = useTable();
const { view, load } = useDay('daily.square', day);
watch(() => snapshot.value.step, load);
</script>

<template>
  <DayResult
    v-if="view?.result && view.table?.id === snapshot.id"
    game="scorpion"
    :day
    :result="view.result"
    :picture="pictureOf(view)"
  />
</template>
