<!-- What the host can do with the party as a whole, in the lobby and at a table. -->
<script setup lang="ts">
import { Power, Tv } from 'lucide-vue-next';
import { ref } from 'vue';
import { hostingText } from '@shared/text/party';
import { attempt, isDesktop } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AskFirst from '../components/AskFirst.vue';
import { EveningButton, useEvening } from '../evening/use-evening';
import MusicVolume from '../music/MusicVolume.vue';

const evening = useEvening();
const ending = ref(false);

function openPublicWindow(): void {
  if (isDesktop) void attempt('shell.publicWindow', {});
  // A window that is opened this way starts with a copy of this tab's storage, and so with the host's token.
  else open('/#/public', '_blank', 'popup,width=1280,height=800');
}
</script>

<template>
  <EveningButton v-if="evening.games.length > 0" variant="ghost" size="small" />
  <MusicVolume compact />
  <AppButton variant="ghost" size="small" :icon="Tv" @click="openPublicWindow">
    {{ hostingText.television }}
  </AppButton>
  <AppButton variant="danger" size="small" :icon="Power" @click="ending = true">{{
    hostingText.end
  }}</AppButton>
  <AskFirst
    v-if="ending"
    :title="hostingText.endQuestion"
    :description="hostingText.endWarning"
    :confirm="hostingText.end"
    :cancel="hostingText.keepGoing"
    danger
    @confirm="attempt('party.end', {})"
    @cancel="ending = false"
  />
</template>
