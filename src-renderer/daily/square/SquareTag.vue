<!-- In the table's bar: that this is a day's square, and its par. -->
<script setup lang="ts">
import { CalendarDays } from 'lucide-vue-next';
import type { Day } from '@shared/days';
import { squareText } from '@shared/text/daily';
import AppButton from '../../components/AppButton.vue';
import { longDate } from '../day-names';
import { useDay } from '../use-day';

const { day } = defineProps<{ id: string; day: Day }>();
const { view } = useDay('daily.square', day);
</script>

<template>
  <AppButton
    v-if="view?.table?.id === id"
    size="small"
    :icon="CalendarDays"
    :title="squareText.tag(longDate(day))"
    @click="$router.push(`/daily/scorpion/${day}`)"
  >
    {{ squareText.par(view.table.par) }}
  </AppButton>
</template>

<style scoped>
.app-button {
  padding-inline: 0.6em;
  white-space: nowrap;
}
</style>
