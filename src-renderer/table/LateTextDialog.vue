<script setup lang="ts">
import { ref } from 'vue';
import { tableText } from '@shared/text/table';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import { useTable } from './context';
import type { TypedText } from './late-text';

defineProps<TypedText>();
defineEmits<{ close: [] }>();
const { sharedScreen } = useTable();
const isNamed = ref(false);
</script>

<template>
  <AppDialog
    open
    :title="tableText.tooLate"
    :description="tableText.tooLateNote"
    @update:open="$emit('close')"
    @interact-outside.prevent
  >
    <AppButton v-if="sharedScreen && !isNamed" @click="isNamed = true">{{ tableText.iAm(author) }}</AppButton>
    <p v-else class="text" dir="auto" tabindex="0">{{ text }}</p>
    <template #actions>
      <AppButton @click="$emit('close')">{{ tableText.carryOn }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.text {
  padding: 0.6rem 0.8rem;
  border: 0.07rem solid var(--line);
  border-radius: 0.4rem;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
  user-select: all;
}
</style>
