<!-- A range from zero. The system's own is drawn in pixels, and would be a thread on a television. -->
<script setup lang="ts">
defineProps<{ label: string; max: number }>();
const value = defineModel<number>({ required: true });
</script>

<template>
  <input
    v-model.number="value"
    type="range"
    class="app-slider"
    :max
    :aria-label="label"
    :style="{ '--share': max > 0 ? value / max : 0 }"
  />
</template>

<style scoped>
/* Whoever places it may set --knob, and the track's colours --before and --after the knob. */
.app-slider {
  --size: 1.4rem;
  --height: 0.45rem;
  --track: linear-gradient(
    90deg,
    var(--before, var(--accent)) calc(var(--size) / 2 + var(--share) * (100% - var(--size))),
    var(--after, var(--line)) 0
  );
  min-width: 0;
  height: 2.5rem;
  margin: 0;
  border-radius: var(--radius);
  background: none;
  appearance: none;
  cursor: pointer;
}

/* A browser drops a whole rule that names another's parts, so these cannot be merged. */
.app-slider::-webkit-slider-runnable-track {
  height: var(--height);
  border-radius: var(--height);
  background: var(--track);
}

.app-slider::-moz-range-track {
  height: var(--height);
  border-radius: var(--height);
  background: var(--track);
}

.app-slider::-webkit-slider-thumb {
  width: var(--size);
  height: var(--size);
  margin-top: calc((var(--height) - var(--size)) / 2);
  border-radius: 50%;
  background: var(--knob, var(--accent));
  box-shadow: var(--shadow);
  appearance: none;
}

.app-slider::-moz-range-thumb {
  width: var(--size);
  height: var(--size);
  border: 0;
  border-radius: 50%;
  background: var(--knob, var(--accent));
}

@media (forced-colors: active) {
  .app-slider {
    --knob: Highlight;
    --before: Highlight;
    --after: CanvasText;
    forced-color-adjust: none;
  }
}
</style>
