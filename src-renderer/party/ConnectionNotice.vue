<!-- Says that the host cannot be reached: in a line at first, and then over the whole page, which stays as it was below. -->
<script setup lang="ts">
import { WifiOff } from 'lucide-vue-next';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { appText } from '@shared/text/app';
import { connectionText } from '@shared/text/connection';
import { isHost, link, reconnect } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { EveningPanel, useEvening } from '../evening/use-evening';
import { holdInput } from '../kit/input-guard';
import GuestCard from './GuestCard.vue';

/** What is typed meanwhile is kept, and sent when the line returns. */
const carriesOn = ref(false);
watch(link, () => (carriesOn.value = false));

const trouble = computed(() => {
  if (carriesOn.value) return null;
  if (link.value === 'elsewhere') return connectionText.elsewhere;
  if (link.value === 'refused') return connectionText.restarted;
  if (link.value === 'unreachable') return isHost ? connectionText.noServer : connectionText.noParty;
  return null;
});

/** A phone that slept through the end of the party is never told of it. */
const evening = isHost ? null : useEvening();

const tried = ref(false);
async function tryAgain(): Promise<void> {
  tried.value = false;
  await reconnect();
  tried.value = trouble.value !== null;
}

// Not an AppDialog, whose code could no longer be fetched.
const cover = useTemplateRef('cover');
watch(cover, (dialog) => {
  tried.value = false;
  holdInput();
  dialog?.showModal();
});
</script>

<template>
  <dialog v-if="trouble" ref="cover" :aria-label="trouble.title" @cancel.prevent @close="cover?.showModal()">
    <GuestCard :title="trouble.title">
      <template #picture><WifiOff aria-hidden="true" /></template>
      <p v-for="line in trouble.lines" :key="line">{{ line }}</p>
      <p v-if="tried" class="muted" role="status">{{ connectionText.stillNothing }}</p>
      <AppButton v-if="trouble.action" variant="primary" size="large" @click="tryAgain">
        {{ trouble.action }}
      </AppButton>
      <AppButton v-if="link === 'unreachable'" @click="carriesOn = true">{{
        connectionText.carryOn
      }}</AppButton>
      <EveningPanel v-if="link === 'unreachable' && evening?.games.length" />
    </GuestCard>
  </dialog>
  <p v-else-if="link === 'retrying' || carriesOn" class="retrying" :class="{ floating: isHost }" role="alert">{{ appText.offline }}</p>
</template>

<style scoped>
dialog {
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  padding: 0;
  border: 0;
  /* An open AppDialog turns them off for the rest of the page. */
  pointer-events: auto;
}

.floating {
  position: fixed;
  inset: 0 0 auto;
  z-index: 300;
}

.retrying {
  padding: 0.4rem 1rem;
  background: var(--gold);
  color: #26201a;
  font-weight: 600;
  text-align: center;
}
</style>
