<script setup lang="ts">
import { computed, onWatcherCleanup, ref, watch } from 'vue';
import { motionMs } from '@renderer/kit/motion';
import { useCopyDesk } from './desk/copy-desk';
import HeadlineDialog from './desk/HeadlineDialog.vue';
import { useOutgrownNotice } from './desk/outgrown';
import StoryDialog from './desk/StoryDialog.vue';
import NewsRoom from './NewsRoom.vue';
import './newsprint.css';
import PressRoom from './paper/PressRoom.vue';
import { providePlay } from './play';
import { useSounds } from './sounds';

/** Long enough to see the last card land. */
const LAST_LOOK_MS = 1600;

const play = providePlay();
const { view, canAct } = play;
useSounds(play);
useOutgrownNotice(play);

const printed = ref(view.value.finished);
watch(
  () => view.value.finished,
  (finished) => {
    const delay = finished ? motionMs(LAST_LOOK_MS) : 0;
    if (delay === 0) printed.value = finished;
    const timer = setTimeout(() => (printed.value = finished), delay);
    onWatcherCleanup(() => clearTimeout(timer));
  },
);

const { isOpen, headline, open, close, writeAs } = useCopyDesk(play);
const owed = computed(() => (canAct.value && view.value.asked === 'story' ? view.value.request : null));
const answering = ref(true);
watch(
  () => owed.value?.headline,
  () => (answering.value = true),
);
</script>

<template>
  <div class="newsprint scorpion">
    <component :is="printed ? PressRoom : NewsRoom" @open="open" @answer="answering = true" />
    <HeadlineDialog v-if="isOpen" :headline @close="close" @write-as="writeAs" />
    <StoryDialog v-else-if="owed" :key="owed.headline" v-model:open="answering" :request="owed" />
  </div>
</template>

<style scoped>
.scorpion {
  height: 100%;
}
</style>
