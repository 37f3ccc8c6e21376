<!-- The lessons' names are checked here, so that the router need not load them. -->
<script setup lang="ts">
import { LESSON_IDS } from '@shared/games/generals/lessons';
import UnknownScreen from '../screens/UnknownScreen.vue';
import LessonScreen from './LessonScreen.vue';

const { id } = defineProps<{ id: string }>();
const lesson = LESSON_IDS.find((known) => known === id);
</script>

<template>
  <LessonScreen v-if="lesson" :id="lesson" />
  <UnknownScreen v-else />
</template>
