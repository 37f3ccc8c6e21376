<!-- Our own drawings, since emoji differ from phone to television. Each has its own outline, and is one em wide. -->
<script setup lang="ts">
import type { Reaction } from '@shared/audience';

defineProps<{ reaction: Reaction }>();
</script>

<template>
  <svg
    class="reaction-icon"
    viewBox="0 0 64 64"
    aria-hidden="true"
    fill="none"
    stroke="#26201a"
    stroke-width="3"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <template v-if="reaction === 'laugh'">
      <circle cx="32" cy="32" r="26" fill="#f6c945" />
      <path d="m18 20 8 4-8 4m28-8-8 4 8 4" />
      <path d="M18 35h28c0 10-6 16-14 16s-14-6-14-16Z" fill="#7c2416" />
      <path d="M21 37.5h22l-1 3.5H22Z" fill="#fff" stroke="none" />
      <path
        d="M12 29C3 32 1 38 4 41s9 0 8-12Zm40 0c9 3 11 9 8 12s-9 0-8-12Z"
        fill="#7cc4f5"
        stroke-width="2.4"
      />
    </template>
    <template v-else-if="reaction === 'love'">
      <path d="M32 57C12 43 5 33 5 23 5 8 25 4 32 19c7-15 27-11 27 4 0 10-7 20-27 34Z" fill="#e8493a" />
      <path d="M13 23c0-4 2-6 6-7" stroke="#fff" />
    </template>
    <template v-else-if="reaction === 'gasp'">
      <ellipse cx="32" cy="32" rx="23" ry="28" fill="#9fd4f5" />
      <circle cx="22.5" cy="25" r="6.5" fill="#fff" stroke-width="2.4" />
      <circle cx="41.5" cy="25" r="6.5" fill="#fff" stroke-width="2.4" />
      <path d="M23 25h.01M41 25h.01" stroke-width="5" />
      <ellipse cx="32" cy="45" rx="6" ry="8" fill="#26201a" />
    </template>
    <template v-else-if="reaction === 'doubt'">
      <path d="m43 43 14 14" stroke-width="11" />
      <path d="m46 46 11 11" stroke="#c08443" stroke-width="5" />
      <circle cx="27" cy="27" r="22" fill="#d3bdf8" />
      <path d="M12 27h30c-3 8-9 11-15 11s-12-3-15-11Z" fill="#fff" />
      <path d="M28 27a5.5 6.5 0 0 0 11 0Z" fill="#26201a" stroke-width="1" />
      <path d="m16 20 21-4" />
    </template>
    <template v-else-if="reaction === 'groan'">
      <rect x="7" y="8" width="50" height="48" rx="17" fill="#a9d68a" />
      <path d="m17 28 10-3m20 3-10-3M17 43q4-6 7.5 0t7.5 0 7.5 0 7.5 0" />
    </template>
    <template v-else>
      <path d="m32 5 8.5 16.5L59 24.5 46 38l3 19-17-8.5L15 57l3-19L5 24.5l18.5-3Z" fill="#f59e3b" />
      <path d="M26.5 29v2m11-2v2M26 37q6 6 12 0" />
    </template>
  </svg>
</template>

<style scoped>
.reaction-icon {
  display: block;
  width: 1em;
  height: 1em;
}
</style>
