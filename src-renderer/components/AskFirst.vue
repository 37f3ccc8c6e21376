<!-- Asks before what cannot be undone, or moves a whole party. Show it with `v-if`. The focus starts on the safe answer. -->
<script setup lang="ts">
import { tableText } from '@shared/text/table';
import AppButton from './AppButton.vue';
import AppDialog from './AppDialog.vue';

const { cancel = tableText.cancel } = defineProps<{
  title: string;
  description: string;
  /** What the button that goes ahead says. */
  confirm: string;
  cancel?: string;
  /** Going ahead destroys something. */
  danger?: boolean;
}>();
defineEmits<{ confirm: []; cancel: [] }>();
</script>

<template>
  <AppDialog open :title :description @update:open="$emit('cancel')">
    <template #actions>
      <AppButton @click="$emit('cancel')">{{ cancel }}</AppButton>
      <AppButton :variant="danger ? 'danger' : 'primary'" @click="$emit('confirm')">{{ confirm }}</AppButton>
    </template>
  </AppDialog>
</template>
