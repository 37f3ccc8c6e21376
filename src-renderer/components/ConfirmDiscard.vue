<script setup lang="ts">
import { appText } from '@shared/text/app';
import AppButton from './AppButton.vue';
import AppDialog from './AppDialog.vue';

defineProps<{ title: string; description: string }>();
defineEmits<{ discard: []; keep: [] }>();
</script>

<template>
  <AppDialog open :title :description @update:open="$emit('keep')">
    <template #actions>
      <AppButton @click="$emit('keep')">{{ appText.keep }}</AppButton>
      <AppButton variant="danger" @click="$emit('discard')">{{ appText.discard }}</AppButton>
    </template>
  </AppDialog>
</template>
