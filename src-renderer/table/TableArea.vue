<!-- The space that a game's table fills and measures itself against. -->
<script setup lang="ts">
import { onScopeDispose, useTemplateRef } from 'vue';
import { tableText } from '@shared/text/table';

const area = useTemplateRef('area');

// A move often removes the control that made it. Without this, the keyboard would start again from the top bar.
function keepFocus(event: KeyboardEvent): void {
  if (event.key === 'Tab' && document.activeElement === document.body)
    area.value?.focus({ preventScroll: true });
}
addEventListener('keydown', keepFocus, true);
onScopeDispose(() => removeEventListener('keydown', keepFocus, true));
</script>

<template>
  <div ref="area" class="table-area" tabindex="-1" :data-waiting="tableText.settingUp"><slot /></div>
</template>

<style scoped>
.table-area {
  position: relative;
  container: table / size;
  height: 100%;
  overflow: auto;
  outline: none;
  isolation: isolate;
}

/* A game's code can take a while to reach a roomful of phones. */
.table-area:empty::before {
  content: attr(data-waiting);
  display: grid;
  place-content: center;
  height: 100%;
  color: var(--muted);
  animation: unseen 0.6s;
}

@keyframes unseen {
  from,
  to {
    visibility: hidden;
  }
}
</style>
