<!-- All that a page without the host's token shows. -->
<script setup lang="ts">
import { guestText } from '@shared/text/party';
import { online } from '../bridge';
import AppButton from '../components/AppButton.vue';
import GuestCard from './GuestCard.vue';
import GuestLobby from './GuestLobby.vue';
import GuestTable from './GuestTable.vue';
import JoinForm from './JoinForm.vue';
import { useGuestStatus } from './use-guest';
import { useVisibleHeight } from './visible-height';

const me = useGuestStatus();
const height = useVisibleHeight();
const startAgain = (): void => location.replace('/');
</script>

<template>
  <div class="guest-screen" :style="{ height }">
    <GuestCard v-if="!me" :title="guestText.connecting">
      <template v-if="!online">
        <p>{{ guestText.notFound }}</p>
        <p class="muted">{{ guestText.notFoundHost }}</p>
      </template>
    </GuestCard>
    <template v-else-if="me.status === 'inside'">
      <GuestTable v-if="me.room.table" :name="me.name" :room="me.room" :table="me.room.table" />
      <GuestLobby v-else :name="me.name" :room="me.room" />
    </template>
    <GuestCard v-else-if="me.status === 'ended'" :title="guestText.ended">
      <p>{{ guestText.thanks }}</p>
      <AppButton size="large" @click="startAgain">{{ guestText.joinAnother }}</AppButton>
    </GuestCard>
    <JoinForm v-else :removed="me.status === 'removed'" />
  </div>
</template>

<style>
/* A phone's own typeface is close to Inter, and saves 48 KB of the first load. */
:root:has(.guest-screen) {
  --font-ui: -apple-system, BlinkMacSystemFont, Roboto, 'Segoe UI', Arial, sans-serif;
}
</style>
