<script setup lang="ts">
import { onBeforeUnmount } from 'vue';
import { useRouter } from 'vue-router';
import { kept } from '../kit/kept';
import ReplayPlayer from './ReplayPlayer.vue';
import { useReplay, type Place } from './use-replay';

const START: Place = { viewer: null, step: 0 };

const { id } = defineProps<{ id: string }>();
const router = useRouter();

// A reload comes back to the same move, and a new visit starts from the beginning.
const place = kept(`replay:${id}`, START);
onBeforeUnmount(() => (place.value = START));

const position = useReplay(id, place, () => void router.replace('/history'));
</script>

<template>
  <ReplayPlayer
    v-if="position"
    :position
    :step="place.step"
    @update:step="place = { ...place, step: $event }"
    @view-as="place = { ...place, viewer: $event }"
  />
</template>
