<script setup lang="ts">
import { encode } from 'uqr';
import { computed } from 'vue';
import { inviteText } from '@shared/text/party';

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

const { text } = defineProps<{ text: string }>();
const code = computed(() => encode(text, { ecc: 'M', border: QUIET_ZONE }));
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
);
</script>

<template>
  <svg :viewBox="`0 0 ${code.size} ${code.size}`" role="img" :aria-label="inviteText.qrLabel(text)">
    <path :d="path" fill="#17140f" shape-rendering="crispEdges" />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  border-radius: 5%;
  background: #fff;
}
</style>
