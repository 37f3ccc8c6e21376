<!-- What the host can do with the party as a whole, in the lobby and at a table. -->
<script setup lang="ts">
import { Power, Tv } from 'lucide-vue-next';
import { ref } from 'vue';
import { hostingText } from '@shared/text/party';
import { attempt, isDesktop } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';

const ending = ref(false);

function openPublicWindow(): void {
  if (isDesktop) void attempt('shell.publicWindow', {});
  // A window that is opened this way starts with a copy of this tab's storage, and so with the host's token.
  else open('/#/public', '_blank', 'popup,width=1280,height=800');
}
</script>

<template>
  <AppButton variant="ghost" size="small" :icon="Tv" @click="openPublicWindow">
    {{ hostingText.television }}
  </AppButton>
  <AppButton variant="danger" size="small" :icon="Power" @click="ending = true">{{
    hostingText.end
  }}</AppButton>
  <AppDialog v-model:open="ending" :title="hostingText.endQuestion" :description="hostingText.endWarning">
    <template #actions>
      <AppButton @click="ending = false">{{ hostingText.keepGoing }}</AppButton>
      <AppButton variant="danger" @click="attempt('party.end', {})">{{ hostingText.end }}</AppButton>
    </template>
  </AppDialog>
</template>
