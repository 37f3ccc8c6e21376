<script setup lang="ts">
import type { Component } from 'vue';

const { variant = 'secondary', type = 'button' } = defineProps<{
  variant?: 'primary' | 'secondary' | 'ghost' | 'danger';
  size?: 'small' | 'large';
  icon?: Component;
  /** Names a button that shows only its icon. */
  label?: string;
  type?: 'button' | 'submit';
  /** Stays down, while what it asked for is under way. */
  held?: boolean;
}>();
</script>

<template>
  <button
    :type
    class="app-button"
    :class="[variant, size, { bare: !$slots.default, held }]"
    :aria-label="label"
    :title="label"
  >
    <component :is="icon" v-if="icon" aria-hidden="true" />
    <slot />
  </button>
</template>

<style scoped>
.app-button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 0.45em;
  min-height: 2.5rem;
  padding: 0.3em 1em;
  border: 0.07rem solid transparent;
  border-radius: var(--radius);
  font-family: var(--font-ui);
  font-weight: 600;
  line-height: 1.15;
  transition:
    filter 0.12s,
    background-color 0.12s;
}

.bare {
  flex: none;
  min-width: 2.5rem;
  padding: 0;
}

.small {
  min-height: 2rem;
  font-size: 0.875rem;
}

.small.bare {
  min-width: 2rem;
}

.large {
  min-height: 3rem;
  font-size: 1.1rem;
}

.primary {
  background: var(--accent);
  box-shadow: var(--shadow);
  color: var(--on-accent);
}

.secondary,
.danger {
  border-color: var(--line);
  background: var(--raised);
  color: var(--ink);
}

.danger {
  color: var(--bad);
}

.ghost {
  --wash: color-mix(in srgb, currentColor 12%, transparent);
  background: transparent;
}

.ghost[aria-pressed='true'] {
  background: var(--wash);
}

/* After a tap, a hover would stay lit on whatever came under the finger. */
@media (hover: hover) {
  .primary:enabled:hover {
    filter: brightness(1.12);
  }

  .secondary:enabled:hover,
  .danger:enabled:hover {
    background: var(--accent-soft);
  }

  .ghost:enabled:hover {
    background: var(--wash);
  }
}

.app-button:enabled:active {
  translate: 0 0.06rem;
}

.app-button.held {
  box-shadow: inset 0 0.12rem 0.3rem rgb(0 0 0 / 0.4);
  translate: 0 0.06rem;
}

.app-button:disabled {
  box-shadow: none;
  opacity: 0.45;
}

@media (pointer: coarse) {
  .app-button,
  .small.bare {
    min-width: 2.75rem;
    min-height: 2.75rem;
  }
}
</style>
