<!-- Stands in for what could not be loaded. With a title, it is the whole page. -->
<script setup lang="ts">
import AppButton from './AppButton.vue';

defineProps<{ title?: string; message: string; action?: string }>();
defineEmits<{ act: [] }>();
</script>

<template>
  <component :is="title ? 'main' : 'div'" class="problem">
    <h1 v-if="title">{{ title }}</h1>
    <p role="alert">{{ message }}</p>
    <AppButton v-if="action" variant="primary" @click="$emit('act')">{{ action }}</AppButton>
  </component>
</template>

<style scoped>
.problem {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 1rem;
  height: 100%;
  padding: 1rem;
  text-align: center;
}
</style>
