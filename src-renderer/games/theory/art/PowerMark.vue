<script setup lang="ts">
import type { Power } from '@shared/games/theory/contract';

defineProps<{ power: Power }>();
</script>

<template>
  <svg viewBox="0 0 100 100" aria-hidden="true" stroke-linejoin="round" stroke-linecap="round">
    <g v-if="power === 'illuminati'" stroke="#3a2606" stroke-width="3">
      <path d="M50 2v7M27 14l6 7M73 14l-6 7M12 36l9 4M88 36l-9 4" stroke="#f6d571" stroke-width="4" />
      <path d="M50 15 90 84H10Z" fill="#f6d571" />
      <path d="M17 73h66M34 73v11M50 73v11M66 73v11" fill="none" stroke-width="2" />
      <path d="M31 57q19-19 38 0-19 17-38 0Z" fill="#fffaf0" />
      <circle cx="50" cy="56.5" r="6.5" fill="#3a2606" stroke="none" />
      <circle cx="52.5" cy="54" r="2" fill="#fff" stroke="none" />
    </g>
    <g v-else stroke="#0d2a16" stroke-width="3">
      <path d="m33 21 4-13 8 8 5-13 5 13 8-8 4 13" fill="#d9e356" />
      <path d="M50 16c22 0 35 11 35 29 0 20-18 38-35 38S15 65 15 45c0-18 13-29 35-29Z" fill="#7fca62" />
      <path
        d="M22 36q16-3 21 13-18 5-21-13ZM78 36q-16-3-21 13 18 5 21-13Z"
        fill="#ffe45c"
        stroke-width="2.5"
      />
      <path d="M33 39v8M67 39v8M45 58v2M55 58v2M31 65q19 13 38 0M44 26q6 4 12 0" fill="none" />
      <path d="M50 73v15l-6 8m6-8 6 8" fill="none" stroke="#ff6b5e" stroke-width="4" />
    </g>
  </svg>
</template>
