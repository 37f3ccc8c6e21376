<script setup lang="ts">
import { Dices, Smartphone } from 'lucide-vue-next';
import { watch } from 'vue';
import type { HostParty } from '@shared/contract/party';
import { appText } from '@shared/text/app';
import { hostingText, lobbyText } from '@shared/text/party';
import AppButton from '../components/AppButton.vue';
import AppDialog from '../components/AppDialog.vue';
import ConnectionHelp from './ConnectionHelp.vue';
import GuestList from './GuestList.vue';
import InviteCard from './InviteCard.vue';
import PartyActions from './PartyActions.vue';
import SeatChoices from './SeatChoices.vue';
import './stage.css';

/** `party` is null where none is at this table. */
const { party } = defineProps<{ party: HostParty | null }>();
const emit = defineEmits<{ close: []; invite: []; gather: [] }>();

// A host who has just ended the party is not asked to invite phones.
watch(
  () => party,
  (now) => now || emit('close'),
);
</script>

<template>
  <AppDialog open :title="hostingText.seatsAndPhones" :wide="party !== null" @update:open="$emit('close')">
    <div v-if="party" class="columns">
      <div class="invitation party-stage" :data-game="party.table?.game">
        <InviteCard class="card" :party />
        <ConnectionHelp :party />
      </div>
      <div class="people">
        <h3>{{ lobbyText.seats }}</h3>
        <SeatChoices :guests="party.guests" />
        <h3>{{ hostingText.guests }}</h3>
        <GuestList :party />
      </div>
    </div>
    <SeatChoices v-else :guests="[]" />
    <template #actions>
      <template v-if="party">
        <AppButton class="apart" size="small" :icon="Dices" @click="$emit('gather')">{{
          hostingText.anotherGame
        }}</AppButton>
        <PartyActions />
        <AppButton variant="primary" @click="$emit('close')">{{ lobbyText.done }}</AppButton>
      </template>
      <AppButton v-else variant="primary" :icon="Smartphone" @click="$emit('invite')">
        {{ appText.invite }}
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
@media (min-width: 700px) {
  .apart {
    margin-inline-end: auto;
  }
}

.columns {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 1.5rem;
}

.invitation,
.people {
  display: grid;
  gap: 0.6rem;
}

.invitation {
  flex: 1 1 18rem;
  padding: 1.2rem 1rem 0.6rem;
  border-radius: var(--radius-large);
}

.card {
  font-size: 0.9rem;
}

.people {
  flex: 2 1 22rem;
}
</style>
