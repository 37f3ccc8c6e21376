<script setup lang="ts">
import { computed } from 'vue';
import { mugOf } from './mug-looks';
import { INK } from './mug-parts';

const { name } = defineProps<{ name: string }>();
const mug = computed(() => mugOf(name));
</script>

<template>
  <svg viewBox="0 0 60 64" aria-hidden="true">
    <rect width="60" height="64" :fill="mug.wall" />
    <path d="M0 10h60M0 21h60M0 32h60M0 43h60M0 54h60" stroke="#a79c88" stroke-width=".8" />
    <g class="figure" :stroke="INK" stroke-width="1.2" stroke-linecap="round" stroke-linejoin="round">
      <path v-for="({ d, fill }, index) in mug.shapes" :key="index" :d :fill />
    </g>
  </svg>
</template>
