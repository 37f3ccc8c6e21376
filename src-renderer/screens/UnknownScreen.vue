<script setup lang="ts">
import { House } from 'lucide-vue-next';
import { appText } from '@shared/text/app';
import AppButton from '../components/AppButton.vue';
import ScreenFrame from '../components/ScreenFrame.vue';
</script>

<template>
  <ScreenFrame :title="appText.unknownTitle">
    <p>{{ appText.unknownAddress(`#${$route.path}`) }}</p>
    <AppButton variant="primary" :icon="House" @click="$router.replace('/')">{{
      appText.toTheGames
    }}</AppButton>
  </ScreenFrame>
</template>

<style scoped>
p {
  margin-bottom: 1rem;
  overflow-wrap: anywhere;
}
</style>
