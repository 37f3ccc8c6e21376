<script setup lang="ts">
import type { Card } from '@shared/games/scorpion/contract';
import { titleCase } from '@shared/games/scorpion/headlines';
import TvText from '@renderer/tv/TvText.vue';
import CardClipping from '../board/CardClipping.vue';

defineProps<{ kind: Card['kind']; text: string }>();
</script>

<template>
  <CardClipping :kind :text><TvText class="words" :text="titleCase(text)" :max="2.4" /></CardClipping>
</template>

<style scoped>
.words {
  text-align: center;
}

.clipping :deep(.measure) {
  inset: 5% 3%;
  background: none;
}
</style>
