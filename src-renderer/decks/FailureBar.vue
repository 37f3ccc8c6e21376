<!-- What went wrong, with the way on: the slot's buttons, or else another try. -->
<script setup lang="ts">
import { editorText } from '@shared/text/decks';
import AppButton from '../components/AppButton.vue';

defineProps<{ message: string }>();
defineEmits<{ retry: [] }>();
</script>

<template>
  <p class="failure" role="alert">
    {{ message }}
    <slot
      ><AppButton size="small" @click="$emit('retry')">{{ editorText.retry }}</AppButton></slot
    >
  </p>
</template>

<style scoped>
.failure {
  position: sticky;
  top: 0;
  z-index: 2;
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  margin-bottom: 0.8rem;
  padding: 0.5rem 0.9rem;
  border: 0.07rem solid var(--bad);
  border-radius: var(--radius);
  background: var(--surface);
  color: var(--bad);
  font-weight: 600;
}
</style>
