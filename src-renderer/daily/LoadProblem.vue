<script setup lang="ts">
import { dailyText } from '@shared/text/daily';
import AppButton from '../components/AppButton.vue';

defineProps<{ message: string }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <div class="problem">
    <p role="alert">{{ message }}</p>
    <AppButton @click="$emit('retry')">{{ dailyText.retry }}</AppButton>
  </div>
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
