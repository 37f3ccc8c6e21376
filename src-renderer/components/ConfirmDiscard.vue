<script setup lang="ts">
import { appText } from '@shared/text/app';
import AskFirst from './AskFirst.vue';

defineProps<{ title: string; description: string }>();
defineEmits<{ discard: []; keep: [] }>();
</script>

<template>
  <AskFirst
    :title
    :description
    :confirm="appText.discard"
    :cancel="appText.keep"
    danger
    @confirm="$emit('discard')"
    @cancel="$emit('keep')"
  />
</template>
