<script setup lang="ts">
import { CircleAlert, Info, X } from 'lucide-vue-next';
import { watch } from 'vue';
import { appText } from '@shared/text/app';
import { dismiss, toasts } from '../kit/toasts';

const READING_MS = { base: 3500, perCharacter: 55 };

watch(toasts, (now, before) => {
  for (const { id, message } of now.filter((shown) => !before.includes(shown))) {
    setTimeout(() => dismiss(id), READING_MS.base + message.length * READING_MS.perCharacter);
  }
});
</script>

<template>
  <div class="stack" role="status" aria-live="polite" data-testid="toasts">
    <div v-for="{ id, message, tone } in toasts" :key="id" class="toast" :class="tone">
      <component :is="tone === 'problem' ? CircleAlert : Info" aria-hidden="true" />
      <p>{{ message }}</p>
      <button type="button" :aria-label="appText.close" @click="dismiss(id)"><X aria-hidden="true" /></button>
    </div>
  </div>
</template>

<style scoped>
.stack {
  position: fixed;
  inset: 3.4rem 0.75rem auto;
  z-index: 400;
  display: grid;
  justify-items: center;
  gap: 0.5rem;
  pointer-events: none;
}

.toast {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  max-width: 40rem;
  padding: 0.4rem 0.4rem 0.4rem 0.9rem;
  border-radius: var(--radius);
  background: var(--ink);
  box-shadow: var(--shadow-large);
  color: var(--bg);
  overflow-wrap: anywhere;
}

.problem {
  background: #8f2515;
  color: #fff;
}

button {
  display: grid;
  padding: 0.5rem;
  border: 0;
  background: none;
  pointer-events: auto;
}
</style>
