<script setup lang="ts">
import { onBeforeUnmount } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { kept } from '../kit/kept';
import ReplayPlayer from './ReplayPlayer.vue';
import { useReplay, type Place } from './use-replay';

const { id } = defineProps<{ id: string }>();
const router = useRouter();

// A reload comes back to the same move. A new visit starts from the beginning, unless it asks for the end.
const start: Place = { viewer: null, step: useRoute().query.at === 'end' ? Number.MAX_SAFE_INTEGER : 0 };
const place = kept(`replay:${id}`, start);
onBeforeUnmount(() => (place.value = start));

const position = useReplay(id, place, () => void router.replace('/history'));
</script>

<template>
  <ReplayPlayer
    v-if="position"
    :position
    :step="Math.min(place.step, position.ending.step)"
    @update:step="place = { ...place, step: $event }"
    @view-as="place = { ...place, viewer: $event }"
  />
</template>
