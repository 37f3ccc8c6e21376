<!-- A whole screen for a board that is not a live game, under a slim bar. -->
<script setup lang="ts">
import { ArrowLeft } from 'lucide-vue-next';
import AppButton from '@renderer/components/AppButton.vue';
import { appText } from '@shared/text/app';

defineProps<{ title: string; back: string }>();
</script>

<template>
  <div class="board-screen" data-game="generals">
    <header>
      <AppButton variant="ghost" :icon="ArrowLeft" :label="appText.back" @click="$router.push(back)" />
      <h1>{{ title }}</h1>
      <slot name="actions" />
    </header>
    <main><slot /></main>
  </div>
</template>

<style scoped>
.board-screen {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

header {
  display: flex;
  align-items: center;
  gap: 0.4rem;
  min-height: 3rem;
  padding-inline: 0.4rem 0.8rem;
  border-bottom: 0.07rem solid var(--line);
  background: var(--surface);
}

h1 {
  flex: 1;
  overflow: hidden;
  font-size: 1.2rem;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
