<script setup lang="ts">
import { paperText } from '@shared/text/scorpion-table';
import { coverText } from '@shared/text/scorpion-guide';
import '../newsprint.css';
import ScorpionMark from '../paper/ScorpionMark.vue';

const TILTS = [-4, 2, -2, 3, -3, 2];
const TORN = 'M0 2l9-2 8 2 10-2 9 3 11-3 9 2 10-2 12 2v30l-10 2-9-2-11 2-9-3-10 3-9-2-11 2-9-2z';

const clippings = coverText.clippings.map((text, index) => ({
  text,
  isWord: index % 2 === 0,
  transform: `translate(${36 + (index % 3) * 84} ${112 + Math.floor(index / 3) * 40}) rotate(${TILTS[index]} 39 17)`,
}));
</script>

<template>
  <svg class="newsprint" viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
    <rect width="320" height="200" fill="var(--mat)" />
    <g stroke="#fff" opacity="0.07">
      <path v-for="line in 20" :key="line" :d="`M${line * 16} 0v200M0 ${line * 16}h320`" />
    </g>
    <g transform="rotate(-4 160 80)">
      <rect x="59" y="19" width="210" height="130" opacity="0.3" />
      <rect x="55" y="14" width="210" height="130" fill="var(--paper-shade)" />
      <text x="160" y="39" class="masthead">{{ paperText.name }}</text>
      <path d="M65 46h190" stroke="var(--paper-ink)" stroke-width="2" />
      <text x="160" y="68" class="banner" textLength="188" lengthAdjust="spacingAndGlyphs">
        {{ coverText.banner }}
      </text>
      <g stroke="var(--paper-rule)" stroke-width="2.5">
        <path v-for="line in 10" :key="line" :d="`M66 ${72 + line * 6.5}h58m72 0h58`" />
      </g>
      <ScorpionMark x="131" y="73" width="58" height="40" color="var(--press-red)" />
    </g>
    <g v-for="{ text, isWord, transform } in clippings" :key="text" :transform="transform">
      <rect x="1.5" y="3" width="78" height="33" opacity="0.35" />
      <path :d="isWord ? 'M0 1l78-1v34l-78-1z' : TORN" :fill="isWord ? 'var(--press-red)' : '#fffdf6'" />
      <text x="39" :y="isWord ? 24 : 22" :class="isWord ? 'word' : 'answer'">{{ text }}</text>
    </g>
  </svg>
</template>

<style scoped>
text {
  fill: var(--paper-ink);
  text-anchor: middle;
}
.masthead {
  font: 700 23px var(--font-blackletter);
}
.banner,
.word {
  font: 600 19px var(--font-condensed);
  text-transform: uppercase;
}
.word {
  fill: #fff;
  font-size: 17px;
}
.answer {
  font: 700 14px var(--font-display);
}
</style>
