<!-- One table in play, for the host's screen or a phone. Key it by `id`. -->
<script setup lang="ts">
import { tableText } from '@shared/text/table';
import AppButton from '../components/AppButton.vue';
import { createDraftSender } from './draft-sender';
import { useLiveView } from './live-view';
import type { Access } from './seating';
import TableFrame from './TableFrame.vue';

const { id, access } = defineProps<{ id: string; access: Access }>();

const drafts = createDraftSender();
const live = useLiveView(id, () => access, drafts.flush);
const { snapshot, problem } = live;
</script>

<template>
  <main v-if="problem" class="problem">
    <h1>{{ tableText.cannotOpen }}</h1>
    <p role="alert">{{ problem }}</p>
    <AppButton v-if="access.kind === 'host'" variant="primary" @click="$router.push('/')">{{
      tableText.home
    }}</AppButton>
  </main>
  <TableFrame v-else-if="snapshot" :snapshot :access :live :drafts>
    <template #bar><slot name="bar" :snapshot /></template>
    <template #foot><slot name="foot" /></template>
  </TableFrame>
</template>

<style scoped>
.problem {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 1rem;
  height: 100%;
  padding: 2rem;
  text-align: center;
}
</style>
