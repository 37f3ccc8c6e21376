<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { dayOfTable } from '@shared/daily';
import PartyControls from '../party/PartyControls.vue';
import PartyOverlay from '../party/PartyOverlay.vue';
import { useIsPartyTable } from '../party/use-party';
import LiveTable from '../table/LiveTable.vue';

const SquareTag = defineAsyncComponent(() => import('../daily/square/SquareTag.vue'));

const { id } = defineProps<{ id: string }>();
const shared = useIsPartyTable(() => id);
const day = computed(() => dayOfTable(id));
</script>

<template>
  <LiveTable :id :key="id" :access="{ kind: 'host', shared }">
    <template #bar><SquareTag v-if="day" :id :day /><PartyControls /></template>
    <template #foot><PartyOverlay :table="id" /></template>
  </LiveTable>
</template>
