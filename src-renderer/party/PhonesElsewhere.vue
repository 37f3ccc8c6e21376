<!-- The lobby's way back to the table that the phones are at, or have just come from. -->
<script setup lang="ts">
import { computed, ref } from 'vue';
import type { HostParty } from '@shared/contract/party';
import { lobbyText } from '@shared/text/party';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import { openTable } from '../games/launch';
import { gameUi } from '../games/registry';
import MoveParty from './MoveParty.vue';

const { party } = defineProps<{ party: HostParty }>();

const table = computed(() => party.table ?? party.lastTable);
const line = computed(() => {
  if (!party.table) return lobbyText.cameFrom;
  return party.table.over ? lobbyText.atResult : lobbyText.inPlay;
});
const asking = ref(false);

async function goBack(id: string): Promise<void> {
  if (await attempt('party.invite', { table: id })) await openTable({ id });
}
</script>

<template>
  <div v-if="table" class="in-play">
    <p>{{ line(gameUi(table.game).title) }}</p>
    <AppButton v-if="party.table" @click="asking = true">{{ lobbyText.gather }}</AppButton>
    <AppButton :variant="party.table ? 'primary' : 'secondary'" @click="goBack(table.id)">
      {{ lobbyText.backToTable }}
    </AppButton>
    <MoveParty
      v-if="asking && party.table"
      :from="party.table"
      to="lobby"
      @confirm="attempt('party.gather', {})"
      @close="asking = false"
    />
  </div>
</template>

<style scoped>
.in-play {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.4rem;
  padding: 0.4rem 0.4rem 0.4rem 1rem;
  border-radius: var(--radius-large);
  background: var(--accent-soft);
  font-weight: 600;
}

p {
  flex: 1 1 12rem;
}
</style>
