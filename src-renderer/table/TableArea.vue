<!-- The space that a game's table fills and measures itself against. -->
<script setup lang="ts">
import { onScopeDispose, useTemplateRef } from 'vue';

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
  <div ref="area" class="table-area" tabindex="-1"><slot /></div>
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
</style>
