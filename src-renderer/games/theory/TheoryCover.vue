<script setup lang="ts">
import { theoryHomeText } from '@shared/text/theory-home';
import PowerMark from './art/PowerMark.vue';

const NOTES = [
  { x: 52, y: 22, tilt: -5, fill: '#f3dca0' },
  { x: 160, y: 16, tilt: 3, fill: '#fdf8ea' },
  { x: 266, y: 34, tilt: -3, fill: '#cfe5ee' },
  { x: 142, y: 98, tilt: -4, fill: '#fdf8ea' },
  { x: 252, y: 126, tilt: 4, fill: '#f8d3c8' },
];
const STRING = 'M52 22Q106 30 160 16Q212 34 266 34Q190 50 142 98Q200 104 252 126M52 22Q-6 50 50 96';
</script>

<template>
  <svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <defs>
      <pattern
        id="theory-cork"
        width="23"
        height="19"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(24)"
      >
        <path
          d="M2 3h2M11 8h3M18 2h1M6 14h2M19 15h2"
          stroke="#8d5d2c"
          stroke-width="1.3"
          stroke-linecap="round"
        />
        <path d="M7 6h1M15 13h2M1 10h2M12 17h1" stroke="#e0b57c" stroke-width="1.3" stroke-linecap="round" />
      </pattern>
    </defs>
    <rect width="320" height="200" fill="#bd8a50" />
    <rect width="320" height="200" fill="url(#theory-cork)" />
    <g transform="translate(50 96) rotate(6)">
      <rect x="-33" y="0" width="70" height="84" fill="#0004" />
      <rect x="-35" y="-3" width="70" height="84" fill="#fdf8ea" />
      <rect x="-29" y="5" width="58" height="60" fill="#17452c" />
      <PowerMark power="reptilians" x="-27" y="8" width="54" height="54" />
      <text y="77" text-anchor="middle" font-size="11" fill="#b3191d">? ? ?</text>
    </g>
    <g
      v-for="(note, index) in NOTES"
      :key="index"
      :transform="`translate(${note.x} ${note.y}) rotate(${note.tilt})`"
    >
      <rect x="-40" y="0" width="84" height="45" fill="#0004" />
      <rect x="-42" y="-3" width="84" height="45" :fill="note.fill" />
      <text y="28" text-anchor="middle" font-size="15" fill="#2a211a">{{ theoryHomeText.cover[index] }}</text>
    </g>
    <g transform="translate(246 176) rotate(-9)">
      <rect x="-34" y="-10" width="68" height="20" rx="3" fill="#fdf8ea" stroke="#b3191d" stroke-width="2" />
      <text class="stamp" y="5" text-anchor="middle" font-size="14" fill="#b3191d">
        {{ theoryHomeText.guilty }}
      </text>
    </g>
    <g fill="none" stroke-width="2.2" stroke-linecap="round">
      <path :d="STRING" stroke="#0004" transform="translate(1 2)" />
      <path :d="STRING" stroke="#d01c20" />
    </g>
    <g v-for="({ x, y }, index) in [...NOTES, { x: 50, y: 96 }]" :key="index">
      <circle :cx="x" :cy="y" r="4.5" fill="#b3191d" />
      <circle :cx="x - 1.3" :cy="y - 1.5" r="1.3" fill="#ffb4ad" />
    </g>
  </svg>
</template>

<style scoped>
text {
  font-family: var(--font-typewriter);
}
.stamp {
  font-family: var(--font-condensed);
  font-weight: 600;
  letter-spacing: 0.12em;
  text-transform: uppercase;
}
</style>
