<script setup lang="ts">
import TvFrame from './TvFrame.vue';
import TvText from './TvText.vue';

defineProps<{ title: string; text: string }>();
</script>

<template>
  <TvFrame>
    <div class="message">
      <h1>{{ title }}</h1>
      <TvText :text :max="2" />
    </div>
  </TvFrame>
</template>

<style scoped>
.message {
  display: grid;
  grid-template: auto 6rem / 50rem;
  place-content: center;
  height: 100%;
  text-align: center;
}

h1 {
  font-size: 4.5rem;
}
</style>
