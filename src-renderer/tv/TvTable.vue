<!-- Follows one table's public view. Key it by `id`. -->
<script setup lang="ts">
import { onScopeDispose, ref, shallowRef, watch } from 'vue';
import type { TableSnapshot } from '@shared/contract/snapshot';
import { tableText } from '@shared/text/table';
import { ask, onEvent, online } from '../bridge';
import { claimWatch } from '../table/watch-claim';
import TvGame from './TvGame.vue';
import TvMessage from './TvMessage.vue';

const { id } = defineProps<{ id: string }>();

const snapshot = shallowRef<TableSnapshot>();
const problem = ref<string | null>(null);

async function follow(): Promise<void> {
  const reply = await ask('table.televise', { id });
  if (reply.ok) snapshot.value = reply.value;
  problem.value = reply.ok || reply.error.code === 'offline' ? null : reply.error.message;
}

onScopeDispose(claimWatch());
onEvent('table', (now) => now.id === id && (snapshot.value = now));
onEvent('tableGone', (gone) => gone.id === id && (problem.value = tableText.deleted));
watch(online, (connected) => connected && follow(), { immediate: true });
</script>

<template>
  <TvMessage v-if="problem" :title="tableText.cannotOpen" :text="problem" />
  <TvGame v-else-if="snapshot" :snapshot />
</template>
