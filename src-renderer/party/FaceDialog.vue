<script setup lang="ts">
import { computed } from 'vue';
import type { Inside } from '@shared/contract/party';
import { FACE_IDS, type FaceId } from '@shared/faces';
import { facesText } from '@shared/text/faces';
import { lobbyText } from '@shared/text/party';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import FacePicker from '../components/FacePicker.vue';

const { me, face } = defineProps<{ me: Inside; face: FaceId | undefined }>();
const emit = defineEmits<{ close: [] }>();

/** In a crowd that has used up the faces, only the players keep theirs to themselves. */
const taken = computed(() => {
  const { guests, table, next } = me.room;
  const wearers = guests.length < FACE_IDS.length ? guests : (table ?? next).occupants;
  return wearers.flatMap((one) => ('face' in one && one.face) || []);
});
</script>

<template>
  <AppDialog open :title="facesText.choose" @update:open="emit('close')">
    <FacePicker :model-value="face" :taken @update:model-value="$event && attempt('party.face', { face: $event })" />
    <template #actions>
      <AppButton variant="primary" @click="emit('close')">{{ lobbyText.done }}</AppButton>
    </template>
  </AppDialog>
</template>
