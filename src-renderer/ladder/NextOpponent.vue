<script setup lang="ts">
import { Trophy } from 'lucide-vue-next';
import type { BotProfile } from '@shared/games/types';
import { ladderText as text } from '@shared/text/ladder';
import AppButton from '../components/AppButton.vue';
import SeatFace from '../components/SeatFace.vue';
import { useChallenge } from './use-challenge';

defineProps<{ next: BotProfile | 'top' }>();
const { challenge, starting } = useChallenge();
</script>

<template>
  <AppButton v-if="next === 'top'" variant="primary" :icon="Trophy" @click="$router.push('/ladder')">
    {{ text.seeLadder }}
  </AppButton>
  <AppButton v-else variant="primary" :title="next.blurb" :disabled="starting" @click="challenge(next.id)">
    <SeatFace class="face" :occupant="{ kind: 'bot', bot: next.id, name: next.name }" />
    {{ text.playNext(next.name) }}
  </AppButton>
</template>

<style scoped>
.face {
  margin: -0.2rem 0 -0.2rem -0.6rem;
  font-size: 2.1rem;
}
</style>
