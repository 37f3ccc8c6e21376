<script setup lang="ts">
import { computed } from 'vue';
import { widthOf } from './layout';

/** A card's text at `--largest`, or smaller where a word would break or it would run past about three lines. */
const props = defineProps<{ text: string }>();
const ems = computed(() => Math.max(widthOf(props.text) / 2.2, ...props.text.split(' ').map(widthOf)));
</script>

<template>
  <span class="card-name"
    ><bdi :style="{ '--ems': ems }">{{ text }}</bdi></span
  >
</template>

<style scoped>
.card-name {
  container-type: inline-size;
  width: 100%;
}
bdi {
  display: block;
  padding-top: 0.2em;
  font-family: var(--font-typewriter);
  font-size: clamp(0.62rem, 100cqi / var(--ems), var(--largest));
  line-height: 1.1;
  overflow-wrap: anywhere;
}
</style>
