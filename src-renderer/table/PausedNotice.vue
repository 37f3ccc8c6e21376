<script setup lang="ts">
import { Play } from 'lucide-vue-next';
import { tableText } from '@shared/text/table';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { useTable } from './context';
import TableNotice from './TableNotice.vue';

const { snapshot, isHost } = useTable();
</script>

<template>
  <TableNotice class="paused" :title="tableText.paused">
    <AppButton
      v-if="isHost"
      variant="primary"
      :icon="Play"
      @click="attempt('table.pause', { id: snapshot.id, paused: false })"
    >
      {{ tableText.resume }}
    </AppButton>
    <p v-else>{{ tableText.hostResumes }}</p>
  </TableNotice>
</template>
