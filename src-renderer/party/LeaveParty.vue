<!-- Asks a guest whether they mean to leave. Show it with `v-if`. -->
<script setup lang="ts">
import { guestText } from '@shared/text/party';
import { attempt } from '../bridge';
import AskFirst from '../components/AskFirst.vue';

defineProps<{ midGame?: boolean }>();
const emit = defineEmits<{ close: [] }>();

function leave(): void {
  emit('close');
  void attempt('party.leave', {});
}
</script>

<template>
  <AskFirst
    :title="guestText.leaveQuestion"
    :description="midGame ? guestText.leaveSeatWarning : guestText.leaveWarning"
    :confirm="guestText.leave"
    :cancel="guestText.stay"
    danger
    @confirm="leave"
    @cancel="$emit('close')"
  />
</template>
