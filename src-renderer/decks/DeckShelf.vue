<script setup lang="ts">
import { FileUp, Plus } from 'lucide-vue-next';
import { shallowRef } from 'vue';
import { useRouter } from 'vue-router';
import { CARD_KINDS } from '@shared/cards';
import { MAX_DECK_NAME } from '@shared/contract/deck-limits';
import type { DeckSummary, OwnCard } from '@shared/contract/decks';
import { editorText as text, kindText } from '@shared/text/decks';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import ScreenFrame from '../components/ScreenFrame.vue';
import CardFan from './CardFan.vue';
import DropVeil from './DropVeil.vue';
import ImportDialog from './ImportDialog.vue';
import { useIncoming } from './incoming';

const router = useRouter();
const { importing, file, dragging, offer } = useIncoming();
const decks = shallowRef<DeckSummary[] | null>(null);
void attempt('decks.list', {}).then((list) => (decks.value = list ?? []));

async function create(cards: OwnCard[] = [], fileName = ''): Promise<boolean> {
  const name = fileName.replace(/\.\w+$/, '').slice(0, MAX_DECK_NAME);
  const created = await attempt('decks.create', { name, cards });
  if (created) await router.push({ path: `/decks/${created.id}`, query: router.currentRoute.value.query });
  return created !== undefined;
}
</script>

<template>
  <ScreenFrame :title="text.title" :back="$route.query.from?.toString()">
    <template #actions>
      <AppButton :icon="FileUp" @click="offer(null)">{{ text.import }}</AppButton>
      <AppButton variant="primary" :icon="Plus" @click="create()">{{ text.newDeck }}</AppButton>
    </template>
    <ul v-if="decks?.length">
      <li v-for="deck in decks" :key="deck.id">
        <RouterLink :to="{ path: `/decks/${deck.id}`, query: $route.query }" class="panel">
          <CardFan :faces="deck.samples.length > 0 ? deck.samples : [{ kind: 'headline', text: '' }]" />
          <h2 dir="auto">{{ deck.name.trim() || text.untitled }}</h2>
          <p>
            <template v-for="kind in CARD_KINDS" :key="kind">
              <span v-if="deck.counts[kind]" :data-card-kind="kind">
                {{ kindText[kind].many }} <b>{{ text.figure(deck.counts[kind]) }}</b>
              </span>
            </template>
            <span v-if="deck.samples.length === 0">{{ text.cards(0) }}</span>
          </p>
        </RouterLink>
      </li>
    </ul>
    <section v-else-if="decks" class="panel welcome">
      <CardFan :faces="CARD_KINDS.map((kind) => ({ kind, text: text.examples[kind] }))" />
      <h2>{{ text.pitch }}</h2>
      <p>{{ text.invitation }}</p>
      <AppButton variant="primary" size="large" :icon="Plus" @click="create()">{{
        text.firstDeck
      }}</AppButton>
    </section>
    <p v-if="decks" class="muted hint">{{ text.dropHint }}</p>
    <ImportDialog
      v-if="importing"
      v-model:file="file"
      kind="headline"
      :add="create"
      @close="importing = false"
    />
    <DropVeil v-if="dragging" />
  </ScreenFrame>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
  gap: 1.4rem;
  padding: 0;
  list-style: none;
}

.panel {
  padding: 0;
  overflow: hidden;
  box-shadow: var(--shadow);
}

a {
  display: block;
  height: 100%;
  text-decoration: none;
  transition: box-shadow 0.15s;
}

a.panel:hover {
  box-shadow: var(--shadow-large);
}

a h2 {
  padding: 0.9rem 1.1rem 0.5rem;
  font-size: 1.35rem;
  overflow-wrap: anywhere;
}

a p {
  display: flex;
  flex-wrap: wrap;
  gap: 0.15rem 0.9rem;
  padding: 0 1.1rem 1rem;
  color: var(--muted);
  font-size: 0.9rem;
}

b {
  color: var(--card-tint);
}

.welcome {
  max-width: 46rem;
  margin: 1.5rem auto 0;
  padding-bottom: 1.8rem;
  text-align: center;
}

.welcome > :first-child {
  height: 11em;
  font-size: 1.3rem;
}

.welcome h2 {
  margin-top: 1.5rem;
  font-size: 1.7rem;
}

.welcome p {
  max-width: 34rem;
  margin: 0.6rem auto 1.2rem;
  padding-inline: 1rem;
}

.hint {
  margin-top: 1.25rem;
  font-size: 0.9rem;
  text-align: center;
}
</style>
