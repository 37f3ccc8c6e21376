<script setup lang="ts">
import { Download, FolderOpen, Pencil, Trash2, UserPlus } from 'lucide-vue-next';
import { ref, shallowRef, useTemplateRef } from 'vue';
import type { Profile } from '@shared/contract/profiles';
import { occupantOf } from '@shared/profiles';
import { playersText as text } from '@shared/text/players';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import AskFirst from '../components/AskFirst.vue';
import SeatFace from '../components/SeatFace.vue';
import { useProfiles } from '../stores/profiles';
import PlayerRating from './PlayerRating.vue';
import { openProfile, saveProfile } from './profile-files';
import ProfileEditor from './ProfileEditor.vue';

const emit = defineEmits<{ close: [] }>();

const profiles = useProfiles();
const picker = useTemplateRef('picker');
const editing = shallowRef<Profile | 'new' | null>(null);
const doomed = shallowRef<Profile | null>(null);
const isOpening = ref(false);

const nameOf = (profile: Profile): string => occupantOf(profile).name;

async function playAs({ id }: Profile): Promise<void> {
  if (await attempt('profiles.switch', { id })) emit('close');
}

async function remove({ id }: Profile): Promise<void> {
  doomed.value = null;
  await attempt('profiles.remove', { id });
}

async function openFile(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement;
  const file = input.files?.[0];
  input.value = '';
  if (!file) return;
  isOpening.value = true;
  await openProfile(file).finally(() => (isOpening.value = false));
}
</script>

<template>
  <ProfileEditor v-if="editing" :profile="editing === 'new' ? undefined : editing" @close="editing = null" />
  <AskFirst
    v-else-if="doomed"
    :title="text.removeQuestion(nameOf(doomed))"
    :description="text.removeNote"
    :confirm="text.remove(nameOf(doomed))"
    danger
    @confirm="remove(doomed)"
    @cancel="doomed = null"
  />
  <AppDialog v-else open :title="text.title" :description="text.intro" @update:open="emit('close')">
    <ul>
      <li
        v-for="profile in profiles.all"
        :key="profile.id"
        :class="{ current: profile.id === profiles.currentId }"
      >
        <button
          type="button"
          class="who"
          :aria-current="profile.id === profiles.currentId"
          @click="playAs(profile)"
        >
          <SeatFace class="face" :occupant="occupantOf(profile)" />
          <span class="words">
            <bdi>{{ nameOf(profile) }}</bdi>
            <span class="muted"
              >{{ profile.id === profiles.currentId ? text.playing : text.playAs }}<PlayerRating :profile
            /></span>
          </span>
        </button>
        <AppButton
          variant="ghost"
          :icon="Pencil"
          :label="text.edit(nameOf(profile))"
          @click="editing = profile"
        />
        <AppButton
          variant="ghost"
          :icon="Download"
          :label="text.export(nameOf(profile))"
          @click="saveProfile(profile)"
        />
        <AppButton
          variant="ghost"
          :icon="Trash2"
          :label="text.remove(nameOf(profile))"
          :disabled="profiles.all.length === 1"
          @click="doomed = profile"
        />
      </li>
    </ul>
    <template #actions>
      <AppButton :icon="FolderOpen" :disabled="isOpening" @click="picker?.click()">
        {{ isOpening ? text.opening : text.open }}
      </AppButton>
      <input ref="picker" type="file" accept=".spareprofile" hidden @change="openFile" />
      <AppButton variant="primary" :icon="UserPlus" @click="editing = 'new'">{{ text.add }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
  padding: 0;
}

li {
  display: flex;
  align-items: center;
  padding-right: 0.4rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius-large);
  background: var(--raised);
}

li.current {
  border-color: var(--accent);
}

li.current,
li:has(.who:hover) {
  background: var(--accent-soft);
}

.who {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 0.8rem;
  min-width: 0;
  padding: 0.55rem 0.7rem;
  border: 0;
  border-radius: inherit;
  background: none;
  text-align: start;
}

.face {
  font-size: 3.2rem;
}

.words {
  display: grid;
  justify-items: start;
  font-size: 0.85rem;
}

bdi {
  font: 650 1.2rem var(--font-display);
  overflow-wrap: anywhere;
}
</style>
