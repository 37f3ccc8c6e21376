<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue';
import { playersText } from '@shared/text/players';
import AppButton from '../components/AppButton.vue';
import SeatFace from '../components/SeatFace.vue';
import { useProfiles } from '../stores/profiles';

const PlayersDialog = defineAsyncComponent(() => import('./PlayersDialog.vue'));

const profiles = useProfiles();
const open = ref(false);
</script>

<template>
  <AppButton
    class="profile-button"
    :class="{ unknown: !profiles.current }"
    aria-haspopup="dialog"
    @click="open = true"
  >
    <SeatFace class="face" :occupant="profiles.me" />
    <bdi aria-hidden="true">{{ profiles.me.name }}</bdi>
    <span class="sr-only">{{ playersText.button(profiles.me.name) }}</span>
  </AppButton>
  <PlayersDialog v-if="open" @close="open = false" />
</template>

<style scoped>
/* The width is fixed, so that nothing moves when the name arrives. */
.profile-button.app-button {
  width: 8.6rem;
  position: relative;
  padding: 0.15rem 0.7rem 0.15rem 0.2rem;
  border-radius: 2rem;
}

.unknown {
  visibility: hidden;
}

.face {
  font-size: 2rem;
}

bdi {
  flex: 1;
  overflow: hidden;
  line-height: 1.5;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
