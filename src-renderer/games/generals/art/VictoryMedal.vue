<script setup lang="ts">
import { STAR_PATH } from './suit-shapes';

defineProps<{ tarnished?: boolean }>();
</script>

<template>
  <svg viewBox="-40 -62 80 100" :class="{ tarnished }" aria-hidden="true">
    <path d="M-19-62h38v22L0-24l-19-16Z" fill="var(--banner, #777)" />
    <path d="M-5-62H5v34L0-24l-5-4Z" fill="#fffdf6" />
    <rect x="-21" y="-62" width="42" height="5" rx="1" fill="var(--metal)" stroke="var(--edge)" />
    <g fill="var(--metal)" stroke="var(--edge)" stroke-linejoin="round">
      <template v-for="flip in [1, -1]" :key="flip">
        <path
          v-for="leaf in 7"
          :key="leaf"
          d="M2 28q-2 8-12 7 1-8 12-7Z"
          :transform="`scale(${flip} 1) rotate(${leaf * 20 - 12})`"
          stroke-width="0.7"
        />
      </template>
      <circle r="25" stroke-width="1.5" />
      <circle r="21" fill="none" stroke-dasharray="1 2" />
      <path :d="STAR_PATH" transform="scale(1.7)" fill="#fffdf6" stroke-width="0.6" />
    </g>
  </svg>
</template>

<style scoped>
svg {
  --metal: #ecc253;
  --edge: #94690f;
  transform-origin: top;
}

.tarnished {
  --metal: #b4b8b6;
  --edge: #626866;
}

@media (prefers-reduced-motion: no-preference) {
  svg {
    animation: swing 1.6s 0.6s ease-out;
  }
}

@keyframes swing {
  20% {
    rotate: 12deg;
  }

  50% {
    rotate: -7deg;
  }

  78% {
    rotate: 3deg;
  }
}
</style>
