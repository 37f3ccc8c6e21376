<!-- A guest's own face, one em wide. A tap offers the others. -->
<script setup lang="ts">
import { computed, defineAsyncComponent, ref } from 'vue';
import type { Inside } from '@shared/contract/party';
import { guestText } from '@shared/text/party';
import SeatFace from '../components/SeatFace.vue';

const FaceDialog = defineAsyncComponent(() => import('./FaceDialog.vue'));

const { me } = defineProps<{ me: Inside }>();
const face = computed(() => me.room.guests.find(({ name }) => name === me.name)?.face);
const choosing = ref(false);
</script>

<template>
  <button type="button" class="face-button" :aria-label="guestText.changeFace" @click="choosing = true">
    <SeatFace :occupant="{ kind: 'guest', name: me.name, face }" />
    <slot />
    <FaceDialog v-if="choosing" :me :face @close="choosing = false" />
  </button>
</template>

<style scoped>
.face-button {
  position: relative;
  flex: none;
  padding: 0;
  border: 0;
  border-radius: 50%;
  background: none;
}
</style>
