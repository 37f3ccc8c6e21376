<!-- One table in play, for the host's screen or a phone. Key it by `id`. -->
<script setup lang="ts">
import { tableText } from '@shared/text/table';
import LoadProblem from '../components/LoadProblem.vue';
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
  <LoadProblem
    v-if="problem"
    :title="tableText.cannotOpen"
    :message="problem"
    :action="access.kind === 'host' ? tableText.home : undefined"
    @act="$router.push('/')"
  />
  <TableFrame v-else-if="snapshot" :snapshot :access :live :drafts>
    <template #bar><slot name="bar" :snapshot /></template>
    <template #foot><slot name="foot" /></template>
  </TableFrame>
</template>
