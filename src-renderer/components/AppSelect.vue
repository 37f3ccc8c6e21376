<script setup lang="ts" generic="Value extends string | number">
import { useId } from 'vue';

defineProps<{
  label: string;
  options: readonly { value: Value; label: string }[];
  hint?: string;
  hideLabel?: boolean;
  disabled?: boolean;
}>();
const chosen = defineModel<Value>({ required: true });
const id = useId();
</script>

<template>
  <div class="app-select" :class="{ alone: hideLabel }">
    <div :class="{ 'sr-only': hideLabel }">
      <label :for="id">{{ label }}</label>
      <p v-if="hint" :id="`${id}-hint`" class="muted">{{ hint }}</p>
    </div>
    <select :id v-model="chosen" class="input" :disabled :aria-describedby="hint ? `${id}-hint` : undefined">
      <option v-for="option in options" :key="option.value" :value="option.value">{{ option.label }}</option>
    </select>
  </div>
</template>

<style scoped>
.app-select {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
  min-width: 0;
}

label {
  font-weight: 600;
}

p {
  font-size: 0.85rem;
}

select {
  flex: none;
  max-width: 55%;
  text-overflow: ellipsis;
}

.alone select {
  width: 100%;
  max-width: none;
}
</style>
