<script setup lang="ts">
import PartyControls from '../party/PartyControls.vue';
import { useIsPartyTable } from '../party/use-party';
import LiveTable from '../table/LiveTable.vue';

const { id } = defineProps<{ id: string }>();
const shared = useIsPartyTable(() => id);
</script>

<template>
  <LiveTable :id :key="id" :access="{ kind: 'host', shared }">
    <template #bar><PartyControls /></template>
  </LiveTable>
</template>
