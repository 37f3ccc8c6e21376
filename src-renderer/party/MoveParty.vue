<!-- Asks the host before every phone is taken from the table that it is at. Show it with `v-if`. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { Room } from '@shared/contract/party';
import { hostingText } from '@shared/text/party';
import AskFirst from '../components/AskFirst.vue';
import { gameUi } from '../games/registry';

const { from } = defineProps<{
  from: NonNullable<Room['table']>;
  to: keyof typeof hostingText.moveQuestion;
}>();
const emit = defineEmits<{ confirm: []; close: [] }>();

const warning = computed(() =>
  (from.over ? hostingText.leavesResult : hostingText.leavesGame)(gameUi(from.game).title),
);
</script>

<template>
  <AskFirst
    :title="hostingText.moveQuestion[to]"
    :description="warning"
    :confirm="hostingText.move"
    :cancel="hostingText.stay"
    @confirm="(emit('confirm'), emit('close'))"
    @cancel="emit('close')"
  />
</template>
