<script setup lang="ts" generic="Value extends string | number">
import { ChevronDown } from 'lucide-vue-next';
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
    <ChevronDown aria-hidden="true" />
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
  padding-right: 2.1rem;
  text-overflow: ellipsis;
  appearance: none;
}

select:disabled,
select:disabled + svg {
  opacity: 0.55;
}

/* The system's arrow is drawn in pixels, and would be a speck on a television. */
svg {
  position: absolute;
  right: 0.6rem;
  color: var(--muted);
  pointer-events: none;
}

.alone select {
  width: 100%;
  max-width: none;
}
</style>
