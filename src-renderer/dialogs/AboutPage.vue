<script setup lang="ts">
import { shallowRef } from 'vue';
import type { Reply } from '@shared/contract';
import { aboutText as text } from '@shared/text/settings';
import { attempt } from '../bridge';
import { GAMES } from '../games/registry';

const about = shallowRef<Reply<'shell.about'>>();
void attempt('shell.about', {}).then((reply) => (about.value = reply));
</script>

<template>
  <div v-if="about" class="about">
    <p>{{ text.summary(about.version) }}</p>
    <h3>{{ text.games }}</h3>
    <dl>
      <template v-for="game in GAMES" :key="game.id">
        <dt>{{ game.title }}</dt>
        <dd>{{ game.credit }}</dd>
      </template>
    </dl>
    <p>{{ text.modelWritten }}</p>
    <h3>{{ text.data }}</h3>
    <p>{{ text.storedIn(about.home) }}</p>
    <h3>{{ text.licences }}</h3>
    <details v-for="notice in about.notices" :key="notice.name">
      <summary>{{ notice.name }}</summary>
      <pre>{{ notice.text }}</pre>
    </details>
  </div>
</template>

<style scoped>
.about {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.5rem;
  overflow-wrap: anywhere;
}

h3 {
  margin-top: 0.8rem;
}

dd {
  margin-bottom: 0.5rem;
}

dt {
  font-weight: 650;
}

summary {
  cursor: pointer;
}

pre {
  padding: 0.8rem;
  border-radius: var(--radius);
  background: var(--sunken);
  font-size: 0.8rem;
  white-space: pre-wrap;
}
</style>
