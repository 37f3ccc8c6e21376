<script setup lang="ts">
import { RefreshCw, UserX } from 'lucide-vue-next';
import { ref } from 'vue';
import type { HostParty } from '@shared/contract/party';
import { hostingText, lobbyText } from '@shared/text/party';
import { remoteText } from '@shared/text/remote';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AskFirst from '../components/AskFirst.vue';
import SeatFace from '../components/SeatFace.vue';
import { RemoteIcon } from './remote/icon';

defineProps<{ party: HostParty }>();

const removing = ref<string | null>(null);
function remove(name: string): void {
  removing.value = null;
  void attempt('party.remove', { name });
}
</script>

<template>
  <div class="guest-list">
    <p v-if="party.guests.length === 0" class="muted">{{ hostingText.noGuests }}</p>
    <ul v-else :aria-label="hostingText.guests">
      <li v-for="{ name, face, connected } in party.guests" :key="name">
        <SeatFace class="face" :occupant="{ kind: 'guest', name, face }" />
        <strong>{{ name }}</strong>
        <span class="muted">{{ lobbyText.where[connected ? 'guest' : 'away'] }}</span>
        <AppButton
          :variant="party.remote === name ? 'primary' : 'ghost'"
          size="small"
          :icon="RemoteIcon"
          :aria-label="party.remote === name ? remoteText.takeBack(name) : remoteText.lend(name)"
          @click="attempt('party.lendRemote', { name: party.remote === name ? null : name })"
        >
          {{ party.remote === name ? remoteText.takeBackShort : remoteText.lendShort }}
        </AppButton>
        <AppButton
          variant="ghost"
          size="small"
          :icon="UserX"
          :label="hostingText.remove(name)"
          @click="removing = name"
        />
      </li>
    </ul>
    <p v-if="party.guests.length > 0" class="muted note">{{ remoteText.explained }}</p>
    <p v-if="party.codeKnownTo.length > 0" role="status">{{ hostingText.codeKnownTo(party.codeKnownTo) }}</p>
    <AppButton
      :variant="party.codeKnownTo.length > 0 ? 'primary' : 'secondary'"
      size="small"
      :icon="RefreshCw"
      @click="attempt('party.newCode', {})"
    >
      {{ hostingText.newCode }}
    </AppButton>
    <AskFirst
      v-if="removing"
      :title="hostingText.removeQuestion(removing)"
      :description="hostingText.removeWarning"
      :confirm="hostingText.removeThem"
      danger
      @confirm="remove(removing)"
      @cancel="removing = null"
    />
  </div>
</template>

<style scoped>
.guest-list,
ul {
  display: grid;
  gap: 0.3rem;
  padding: 0;
}

.guest-list > button {
  justify-self: start;
  margin-top: 0.4rem;
}

li {
  display: flex;
  align-items: center;
  gap: 0.6rem;
}

.face {
  font-size: 1.8rem;
}

strong {
  flex: 1;
}

span,
.note {
  font-size: 0.85rem;
}
</style>
