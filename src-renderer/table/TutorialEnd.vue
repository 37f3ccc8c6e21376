<!-- The last tip of a tutorial. The game can go on from here, but nobody has to finish it. -->
<script setup lang="ts">
import { ref } from 'vue';
import { tableText } from '@shared/text/table';
import AppButton from '../components/AppButton.vue';
import { useTable } from './context';
import TutorialTip from './TutorialTip.vue';

defineProps<{ title: string }>();
const { isHost } = useTable();
const dismissed = ref(false);
</script>

<template>
  <TutorialTip v-if="!dismissed" :title>
    <slot />
    <template #actions>
      <AppButton size="small" @click="dismissed = true">{{ tableText.playOn }}</AppButton>
      <AppButton v-if="isHost" size="small" @click="$router.push('/')">{{ tableText.leaveLesson }}</AppButton>
    </template>
  </TutorialTip>
</template>
