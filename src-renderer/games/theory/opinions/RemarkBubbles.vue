<!-- The reactions to a list that has just been read. -->
<script setup lang="ts">
import SeatFace from '@renderer/components/SeatFace.vue';
import RemarkLine from './RemarkLine.vue';
import type { Remark } from './use-opinions';

defineProps<{ remarks: Remark[] }>();
</script>

<template>
  <div class="bubbles" aria-live="polite" data-testid="reactions">
    <div v-for="remark in remarks" :key="remark.text" class="said">
      <SeatFace v-if="remark.speaker" class="face" :class="remark.mood" :occupant="remark.speaker" />
      <RemarkLine class="bubble th-paper" :remark />
    </div>
  </div>
</template>

<style scoped>
.bubbles {
  display: flex;
  align-items: end;
  justify-content: center;
  gap: 1rem;
}
.said {
  --delay: calc(0.3s * var(--motion));
  display: flex;
  align-items: end;
  gap: 0.4rem;
  max-width: 34rem;
  margin-bottom: 0.25rem;
  animation: th-drop 0.25s var(--delay) ease-out backwards;
}
.said + .said {
  --delay: calc(0.9s * var(--motion));
}
.bubble {
  padding: 0.4rem 0.8rem;
  font-size: 1.1rem;
  line-height: 1.25;
  border-radius: 0.9rem 0.9rem 0.9rem 0.15rem;
}
.bubble :deep(b) {
  display: block;
  font-size: 0.8rem;
}
.face {
  font-size: 2.8rem;
  box-shadow: var(--th-lift);
  animation: sway 0.9s var(--delay) ease-in-out;
}
.laugh,
.nod {
  animation: bob 0.3s var(--delay) 3;
}
.heckle {
  animation: sway 0.2s var(--delay) 4;
}
@keyframes bob {
  50% {
    translate: 0 -0.3rem;
  }
}
@keyframes sway {
  50% {
    rotate: -18deg;
  }
}
@container table (max-width: 50rem) {
  .said + .said {
    display: none;
  }
  .bubble {
    font-size: 0.9rem;
  }
  .face {
    font-size: 2.2rem;
  }
}
</style>
