<script setup lang="ts">
import { SwitchRoot } from 'reka-ui';
import { useId } from 'vue';

defineProps<{ label: string; hint?: string; disabled?: boolean }>();
const on = defineModel<boolean>({ required: true });
const id = useId();
</script>

<template>
  <div class="app-switch">
    <div>
      <label :for="id">{{ label }}</label>
      <p v-if="hint" :id="`${id}-hint`" class="muted">{{ hint }}</p>
    </div>
    <SwitchRoot :id v-model="on" class="track" :disabled :aria-describedby="hint ? `${id}-hint` : undefined">
      <span class="thumb" />
    </SwitchRoot>
  </div>
</template>

<style scoped>
.app-switch {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
}

label {
  font-weight: 600;
}

p {
  font-size: 0.85rem;
}

.track {
  display: flex;
  flex: none;
  width: 2.8rem;
  padding: 0.2rem;
  border: 0;
  border-radius: 1rem;
  background: color-mix(in srgb, var(--muted) 70%, var(--surface));
}

.track[data-state='checked'] {
  background: var(--accent);
}

.track:disabled {
  opacity: 0.4;
}

.thumb {
  width: 1.2rem;
  height: 1.2rem;
  border-radius: 50%;
  background: var(--surface);
  transition: translate 0.12s;
}

[data-state='checked'] > .thumb {
  translate: 1.2rem;
}
</style>
