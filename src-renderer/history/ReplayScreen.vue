<script setup lang="ts">
import { onScopeDispose, ref, shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import type { ReplayStep, TableSnapshot } from '@shared/contract/snapshot';
import type { Viewer } from '@shared/games/types';
import { attempt } from '../bridge';
import { claimWatch } from '../table/watch-claim';
import ReplayPlayer from './ReplayPlayer.vue';

const { id } = defineProps<{ id: string }>();
const router = useRouter();

const loaded = shallowRef<{ ending: TableSnapshot; steps: ReplayStep[] }>();
const step = ref(0);

onScopeDispose(claimWatch());

async function load(viewer: Viewer): Promise<void> {
  const ending = await attempt('table.watch', { id, viewer });
  const steps = ending && (await attempt('table.replay', { id, viewer }));
  if (ending && steps) loaded.value = { ending, steps };
  else await router.replace('/history');
}

void load(null);
</script>

<template>
  <ReplayPlayer v-if="loaded" v-model:step="step" v-bind="loaded" @view-as="load" />
</template>
