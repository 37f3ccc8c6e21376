<script setup lang="ts" generic="Value extends string | number">
import { useId } from 'vue';

defineProps<{ label: string; options: readonly { value: Value; label: string }[]; hideLabel?: boolean }>();
const chosen = defineModel<Value>({ required: true });
const id = useId();
</script>

<template>
  <div class="app-choice" role="radiogroup" :aria-labelledby="id">
    <span :id class="name" :class="{ 'sr-only': hideLabel }">{{ label }}</span>
    <div class="segments">
      <label v-for="option in options" :key="option.value">
        <input v-model="chosen" type="radio" :name="id" :value="option.value" />
        {{ option.label }}
      </label>
    </div>
  </div>
</template>

<style scoped>
.app-choice {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0.4rem 1rem;
}

.name {
  font-weight: 600;
}

.segments {
  display: flex;
  flex-wrap: wrap;
  padding: 0.2rem;
  border-radius: var(--radius);
  background: var(--sunken);
  color: var(--ink);
}

label {
  position: relative;
  padding: 0.4rem 0.8rem;
  border-radius: calc(var(--radius) - 0.15rem);
  font-size: 0.925rem;
  font-weight: 550;
}

label:has(:checked) {
  background: var(--accent);
  color: var(--on-accent);
}

input {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  margin: 0;
  border-radius: inherit;
  appearance: none;
  cursor: pointer;
}
</style>
