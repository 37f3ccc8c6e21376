<script setup lang="ts">
import { X } from 'lucide-vue-next';
import {
  DialogContent,
  DialogDescription,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
} from 'reka-ui';
import { appText } from '@shared/text/app';
import AppButton from './AppButton.vue';

defineOptions({ inheritAttrs: false });
defineProps<{ title: string; description?: string; wide?: boolean }>();
const open = defineModel<boolean>('open', { required: true });
</script>

<template>
  <DialogRoot v-model:open="open">
    <DialogPortal>
      <DialogOverlay class="app-dialog-overlay" />
      <DialogContent
        class="app-dialog"
        :class="{ wide }"
        v-bind="{ ...$attrs, ...(description ? {} : { 'aria-describedby': undefined }) }"
      >
        <DialogTitle class="app-dialog-title">{{ title }}</DialogTitle>
        <DialogDescription v-if="description" class="app-dialog-description">{{
          description
        }}</DialogDescription>
        <div v-if="$slots.default" class="app-dialog-body" :tabindex="wide ? 0 : undefined"><slot /></div>
        <div v-if="$slots.actions" class="app-dialog-actions"><slot name="actions" /></div>
        <AppButton
          class="app-dialog-close"
          variant="ghost"
          :icon="X"
          :label="appText.close"
          @click="open = false"
        />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<!-- Not scoped: the portal moves these out of the component's tree. -->
<style>
.app-dialog-overlay {
  position: fixed;
  inset: 0;
  z-index: 200;
  background: rgb(14 10 4 / 0.6);
}

.app-dialog {
  position: fixed;
  inset: 0;
  z-index: 200;
  display: flex;
  flex-direction: column;
  width: min(34rem, 100vw - 1.5rem);
  height: fit-content;
  max-height: calc(100dvh - 2rem);
  margin: auto;
  padding-block: 1.25rem 1rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  box-shadow: var(--shadow-large);
  color: var(--ink);
}

.app-dialog.wide {
  width: min(56rem, 100vw - 1.5rem);
}

.app-dialog-title {
  padding: 0 3.5rem 0.5rem 1.5rem;
  font-size: 1.5rem;
  overflow-wrap: anywhere;
}

.app-dialog-description {
  padding: 0 1.5rem 0.5rem;
  color: var(--muted);
}

.app-dialog-body {
  padding: 0.5rem 1.5rem;
  overflow: auto;
  border-radius: var(--radius-large);
  outline-width: 0.12rem;
  outline-offset: -0.4rem;
}

.app-dialog-actions {
  display: flex;
  flex-wrap: wrap;
  justify-content: end;
  gap: 0.6rem;
  padding: 0.75rem 1.5rem 0.25rem;
}

.app-dialog .app-dialog-close {
  position: absolute;
  inset: 0.8rem 0.8rem auto auto;
}
</style>
