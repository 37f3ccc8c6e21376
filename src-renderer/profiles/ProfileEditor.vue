<!-- Changes a profile's name and face, or without one adds a player. -->
<script setup lang="ts">
import { computed, ref, useId } from 'vue';
import type { Profile } from '@shared/contract/profiles';
import { MAX_NAME_LENGTH } from '@shared/contract/snapshot';
import { FACE_IDS } from '@shared/faces';
import { playersText as text } from '@shared/text/players';
import { tableText } from '@shared/text/table';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import FacePicker from '../components/FacePicker.vue';
import SeatFace from '../components/SeatFace.vue';
import { useProfiles } from '../stores/profiles';

const { profile } = defineProps<{ profile?: Profile }>();
const emit = defineEmits<{ close: [] }>();

const profiles = useProfiles();
const form = useId();
const taken = computed(() => profiles.all.flatMap(({ id, face }) => (id !== profile?.id && face) || []));
const name = ref(profile?.name ?? '');
const face = ref(profile ? profile.face : FACE_IDS.find((id) => !taken.value.includes(id)));
const isSaving = ref(false);

async function save(): Promise<void> {
  if (isSaving.value) return;
  isSaving.value = true;
  const look = { name: name.value, face: face.value };
  const saved = await (profile
    ? attempt('profiles.edit', { id: profile.id, ...look })
    : attempt('profiles.add', look));
  isSaving.value = false;
  if (saved) emit('close');
}
</script>

<template>
  <AppDialog open :title="profile ? text.editTitle : text.add" @update:open="emit('close')">
    <form :id="form" @submit.prevent="save">
      <div class="who">
        <SeatFace class="face" :occupant="{ kind: 'person', name, face }" />
        <label>
          {{ text.name }}
          <input v-model="name" class="input" :maxlength="MAX_NAME_LENGTH" pattern=".*\S.*" required />
        </label>
      </div>
      <FacePicker v-model="face" :taken />
    </form>
    <template #actions>
      <AppButton @click="emit('close')">{{ tableText.cancel }}</AppButton>
      <AppButton type="submit" :form variant="primary">{{ text.save }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
form {
  display: grid;
  gap: 1rem;
}

.who {
  display: flex;
  align-items: center;
  gap: 1rem;
}

.face {
  font-size: 4.6rem;
}

label {
  display: grid;
  flex: 1;
  gap: 0.2rem;
  font-weight: 600;
}

input {
  font-weight: 400;
}
</style>
