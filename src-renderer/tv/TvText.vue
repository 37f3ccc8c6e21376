<!-- Text in the largest type, from `max` down to 1 rem, that fits the box which its parent gives it. -->
<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';

const { text, max = 1 } = defineProps<{ text: string; max?: number }>();

const HALVINGS = 5;

const box = useTemplateRef('box');
const words = useTemplateRef('words');

function fit(): void {
  if (!box.value || !words.value) return;
  const [{ clientWidth, clientHeight }, inner] = [box.value, words.value];
  function fitsAt(rem: number): boolean {
    inner.style.fontSize = `${rem}rem`;
    return inner.offsetHeight <= clientHeight + 1 && inner.scrollWidth <= clientWidth + 1;
  }
  function largestFitting(): boolean {
    if (fitsAt(max)) return true;
    let [low, high] = [1, max];
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (low + high) / 2;
      if (fitsAt(middle)) low = middle;
      else high = middle;
    }
    return fitsAt(low);
  }

  // It gives up its size first, then its typeface for a narrower one, then whole words, and only then its end.
  for (const squeeze of ['', 'narrow', 'broken']) {
    inner.dataset.squeeze = squeeze;
    if (largestFitting()) return;
  }
  inner.dataset.squeeze = 'cut';
  const lines = Math.floor((clientHeight + 1) / parseFloat(getComputedStyle(inner).lineHeight));
  inner.style.setProperty('--lines', String(Math.max(1, lines)));
}

const observer = new ResizeObserver(fit);
onMounted(() => box.value && observer.observe(box.value));
document.fonts.addEventListener('loadingdone', fit);
onBeforeUnmount(() => {
  observer.disconnect();
  document.fonts.removeEventListener('loadingdone', fit);
});
watch(() => [text, max], fit, { flush: 'post' });
</script>

<template>
  <span ref="box" class="tv-text"
    ><span ref="words" dir="auto">{{ text }}</span></span
  >
</template>

<style scoped>
.tv-text {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: center;
  place-self: stretch;
  contain: size layout;
  line-height: 1.12;
  text-wrap: balance;
}

[data-squeeze]:not([data-squeeze='']) {
  font-family: var(--font-condensed);
  font-weight: 400;
  letter-spacing: 0;
  text-transform: none;
}

[data-squeeze='broken'],
[data-squeeze='cut'] {
  overflow-wrap: anywhere;
}

[data-squeeze='cut'] {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: var(--lines);
}
</style>
