<!-- The audience in the host's bar: a way to end the vote on a paper, and without a television, each poll's result. -->
<script setup lang="ts">
import { Vote } from 'lucide-vue-next';
import { computed } from 'vue';
import type { HostParty } from '@shared/contract/party';
import { audienceText } from '@shared/text/audience';
import { attempt } from '../../bridge';
import AppButton from '../../components/AppButton.vue';
import { useTable } from '../../table/context';
import { candidatesOf, resultOf } from './choices';

const { party } = defineProps<{ party: HostParty }>();
const { snapshot } = useTable();

const poll = computed(() => party.polls.at(-1));
const result = computed(
  () => poll.value && !party.televised && resultOf(poll.value, candidatesOf(poll.value, snapshot.value)),
);
</script>

<template>
  <AppButton
    v-if="poll?.open && snapshot.outcome"
    size="small"
    :icon="Vote"
    @click="attempt('party.count', {})"
  >
    {{ audienceText.countSoFar(poll.picked) }}
  </AppButton>
  <p v-else-if="result" class="poll-notice" role="status" :title="result">{{ result }}</p>
</template>

<style scoped>
.poll-notice {
  margin-right: 0.3rem;
  padding: 0.3rem 0.8rem;
  overflow: hidden;
  border-radius: 1rem;
  background: var(--accent-soft);
  font-weight: 600;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
