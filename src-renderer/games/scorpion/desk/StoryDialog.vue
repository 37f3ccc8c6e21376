<script setup lang="ts">
import { Mic, Undo2 } from 'lucide-vue-next';
import { computed } from 'vue';
import AppButton from '@renderer/components/AppButton.vue';
import AppDialog from '@renderer/components/AppDialog.vue';
import type { StoryRequest } from '@shared/games/scorpion/contract';
import { storyText } from '@shared/text/scorpion-table';
import { usePlay } from '../play';
import { useStory } from './story';
import StoryForm from './StoryForm.vue';

const { request } = defineProps<{ request: StoryRequest }>();
const open = defineModel<boolean>('open', { required: true });
const { table, view } = usePlay();

const headline = computed(() => view.value.headlines.find(({ id }) => id === request.headline));
const { story, file } = useStory(() => headline.value);
</script>

<template>
  <AppDialog
    v-model:open="open"
    class="newsprint newsroom-dialog"
    data-game="scorpion"
    :title="storyText.title"
    :description="storyText.asked(table.nameOf(request.by), table.nameOf(request.author))"
  >
    <p class="cutting">{{ headline?.text }}</p>
    <StoryForm v-if="headline" v-model="story" :headline @file="file" />
    <template #actions>
      <AppButton v-if="request.canTakeBack" :icon="Undo2" @click="table.act({ type: 'takeBack' })">
        {{ storyText.takeBack }}
      </AppButton>
      <AppButton v-if="request.canDecline" @click="table.act({ type: 'decline' })">
        {{ storyText.decline }}
      </AppButton>
      <AppButton :icon="Mic" @click="table.act({ type: 'tell', headline: request.headline, story: null })">{{
        storyText.aloud
      }}</AppButton>
      <AppButton variant="primary" :disabled="!story.trim()" @click="file">
        {{ storyText.file }}
      </AppButton>
    </template>
  </AppDialog>
</template>
