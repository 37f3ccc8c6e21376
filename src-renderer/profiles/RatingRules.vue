<script setup lang="ts">
import { ratingText as text } from '@shared/text/rating';
import AppDialog from '../components/AppDialog.vue';

defineEmits<{ close: [] }>();
</script>

<template>
  <AppDialog open :title="text.rulesTitle" @update:open="$emit('close')">
    <ul>
      <li v-for="rule in text.rules" :key="rule">{{ rule }}</li>
    </ul>
  </AppDialog>
</template>

<style scoped>
ul {
  display: grid;
  gap: 0.6rem;
  padding-left: 1.1rem;
}
</style>
