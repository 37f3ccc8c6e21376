<!-- What a party's phones do to the host's lobby or table: they react on it, and the remote moves it along. -->
<script setup lang="ts">
import { useRouter } from 'vue-router';
import { onEvent } from '../bridge';
import ReactionShower from './ReactionShower.vue';
import { usePartyStatus } from './use-party';

/** `table` is null in the lobby. */
const { table } = defineProps<{ table: string | null }>();
const party = usePartyStatus();
const router = useRouter();

// A host who has turned to a game of their own is left at it.
onEvent('partyMoved', ({ from, to }) => {
  if (table === null || table === from) void router.replace(to === null ? '/party' : `/table/${to}`);
});
</script>

<template>
  <ReactionShower v-if="party && !party.televised && (table === null || table === party.table?.id)" />
</template>
