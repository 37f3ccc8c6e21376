<!-- A phone's screen away from the table: a banner, and a sheet within reach of the thumb. -->
<script setup lang="ts">
import { appText } from '@shared/text/app';
import icon from '../../resources/icons/icon.svg';
import './stage.css';

defineProps<{ title: string }>();
</script>

<template>
  <main class="guest-card party-stage">
    <header>
      <slot name="picture"><img :src="icon" :alt="appText.title" /></slot>
      <h1>{{ title }}</h1>
      <slot name="subtitle" />
    </header>
    <div class="sheet"><slot /></div>
  </main>
</template>

<style scoped>
.guest-card {
  display: flex;
  flex-direction: column;
  align-items: center;
  height: 100%;
  overflow: auto;
}

header {
  display: grid;
  flex: 1;
  place-content: center;
  justify-items: center;
  gap: 0.7rem;
  padding: 1.5rem 1.25rem;
  text-align: center;
  text-wrap: balance;
}

img {
  width: 5.5rem;
  height: 5.5rem;
}

header > :deep(.lucide) {
  font-size: 3rem;
}

h1 {
  font-size: 1.9rem;
  overflow-wrap: anywhere;
}

.sheet {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.9rem;
  width: min(100%, 28rem);
  padding: 1.4rem 1.25rem 1.5rem;
  border-radius: 1.5rem 1.5rem 0 0;
  background: var(--surface);
  color: var(--ink);
  text-align: center;
}

.sheet:empty {
  display: none;
}

@media (min-width: 700px) and (min-height: 600px) {
  .guest-card {
    justify-content: safe center;
  }

  header {
    flex: none;
  }

  .sheet {
    border-radius: 1.5rem;
  }
}

/* With the keyboard up, the form needs all the room. */
@media (max-height: 480px) {
  header {
    padding-block: 0.7rem;
  }

  img {
    display: none;
  }

  h1 {
    font-size: 1.3rem;
  }
}
</style>
