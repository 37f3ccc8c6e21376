<!-- The review of a game from History. -->
<script setup lang="ts">
import { shallowRef, watchEffect } from 'vue';
import { useRouter } from 'vue-router';
import { useReplay, type Place } from '@renderer/history/use-replay';
import ReviewTable from './ReviewTable.vue';

const { id } = defineProps<{ id: string }>();
const router = useRouter();

const leave = () => void router.replace('/history');
const ending = useReplay(id, shallowRef<Place>({ viewer: null, step: Infinity }), leave);
watchEffect(() => {
  if (ending.value && ending.value.ending.game !== 'generals') void router.replace(`/replay/${id}`);
});
</script>

<template>
  <ReviewTable v-if="ending?.ending.game === 'generals'" :ending @close="leave" />
</template>
