<!-- What the host is asked at a table: absent phones, latecomers, and seats left over from a party. -->
<script setup lang="ts">
import { Bot } from 'lucide-vue-next';
import { computed } from 'vue';
import type { HostParty } from '@shared/contract/party';
import type { Occupant } from '@shared/contract/snapshot';
import type { Seat } from '@shared/games/types';
import { standInFor } from '@shared/party';
import { appText } from '@shared/text/app';
import { hostingText } from '@shared/text/party';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { useTable } from '../table/context';
import AbsenceLine from './AbsenceLine.vue';
import NoticeStack from './NoticeStack.vue';

const { party } = defineProps<{ party: HostParty | null; partyElsewhere: boolean }>();
defineEmits<{ invite: [] }>();
const { snapshot, nameOf } = useTable();

const requests = computed(() =>
  (party?.guests ?? []).flatMap(({ name, asking, connected }) =>
    asking !== null && connected ? { name, seat: asking } : [],
  ),
);
const stranded = computed(() =>
  party || snapshot.value.outcome
    ? []
    : snapshot.value.seats.flatMap(({ occupant }, seat) => (occupant.kind === 'guest' ? seat : [])),
);

const atThisScreen = (name: string): Occupant => ({ kind: 'person', name });

function hand(seats: Seat[], to: (name: string) => Occupant): void {
  for (const seat of seats)
    void attempt('table.seat', { id: snapshot.value.id, seat, occupant: to(nameOf(seat)) });
}
</script>

<template>
  <NoticeStack>
    <div v-for="absence in party?.absences" :key="absence.seat" data-testid="absence">
      <AbsenceLine v-slot="{ overdue }" :absence>
        <AppButton v-if="overdue" size="small" @click="attempt('party.wait', { seat: absence.seat })">
          {{ hostingText.wait }}
        </AppButton>
        <AppButton
          :variant="overdue ? 'primary' : 'secondary'"
          size="small"
          :icon="Bot"
          @click="hand([absence.seat], standInFor)"
        >
          {{ hostingText.botTakesOver }}
        </AppButton>
      </AbsenceLine>
    </div>
    <div v-for="{ name, seat } in requests" :key="`${name} ${seat}`">
      <span role="status">{{ hostingText.asks(name, nameOf(seat)) }}</span>
      <AppButton size="small" @click="attempt('party.decline', { name })">{{
        hostingText.decline
      }}</AppButton>
      <AppButton variant="primary" size="small" @click="attempt('party.give', { name, seat })">
        {{ hostingText.allow }}
      </AppButton>
    </div>
    <div v-if="stranded.length > 0">
      <span role="status">{{
        (partyElsewhere ? hostingText.phonesElsewhere : hostingText.phonesGone)(stranded.map(nameOf))
      }}</span>
      <AppButton size="small" @click="hand(stranded, standInFor)">{{ hostingText.botsPlay }}</AppButton>
      <AppButton size="small" @click="hand(stranded, atThisScreen)">{{ hostingText.playHere }}</AppButton>
      <AppButton variant="primary" size="small" @click="$emit('invite')">{{
        partyElsewhere ? hostingText.bringHere : appText.invite
      }}</AppButton>
    </div>
  </NoticeStack>
</template>
