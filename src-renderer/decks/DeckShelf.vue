<script setup lang="ts">
import { FileUp, Plus, Sparkles } from 'lucide-vue-next';
import { useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import { CARD_KINDS } from '@shared/cards';
import { MAX_DECK_NAME } from '@shared/contract/deck-limits';
import type { OwnCard } from '@shared/contract/decks';
import { writerText } from '@shared/text/deck-writer';
import { editorText as text, kindText } from '@shared/text/decks';
import { attempt } from '../bridge';
import AppButton from '../components/AppButton.vue';
import ScreenFrame from '../components/ScreenFrame.vue';
import CardFan from './CardFan.vue';
import FailureBar from './FailureBar.vue';
import ImportDialog from './ImportDialog.vue';
import SubjectDialog from './SubjectDialog.vue';
import { useDeckList } from './use-deck-list';
import { nameFor, writerDialog } from './use-deck-writing';

const router = useRouter();
const importer = useTemplateRef('importer');
const { decks, failure, load } = useDeckList();
const dialog = writerDialog('');
let created: Promise<{ id: string } | undefined> | undefined;

/** A second click, while the first deck is being made, makes no other. */
async function create(cards: OwnCard[] = [], name = ''): Promise<boolean> {
  if (!(await (created ??= attempt('decks.create', { name, cards: JSON.stringify(cards) }))))
    created = undefined;
  return created !== undefined;
}

async function openCreated(): Promise<void> {
  const deck = await created;
  if (deck) await router.push({ path: `/decks/${deck.id}`, query: router.currentRoute.value.query });
}

const createFromFile = (cards: OwnCard[], fileName: string): Promise<boolean> =>
  create(cards, fileName.replace(/\.\w+$/, '').slice(0, MAX_DECK_NAME));

async function deckFor(subject: string): Promise<string | undefined> {
  await create([], nameFor(subject));
  return (await created)?.id;
}

/** A deck that was made for a run that never began is not left on the shelf. */
async function dropCreated(): Promise<void> {
  const deck = await created;
  created = undefined;
  if (deck) await attempt('decks.delete', deck);
}

function review(id: string): Promise<void> {
  dialog.value = null;
  writerDialog(id).value = 'review';
  return openCreated();
}

const begin = (): Promise<void> => create().then(openCreated);
</script>

<template>
  <ScreenFrame :title="text.title" :back="$route.query.from?.toString()">
    <template #actions>
      <AppButton :icon="Sparkles" @click="dialog = 'subject'">{{ writerText.open }}</AppButton>
      <AppButton :icon="FileUp" @click="importer?.open()">{{ text.import }}</AppButton>
      <AppButton variant="primary" :icon="Plus" @click="begin">{{ text.newDeck }}</AppButton>
    </template>
    <FailureBar v-if="failure" :message="failure" @retry="load" />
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
      <AppButton variant="primary" size="large" :icon="Plus" @click="begin">{{ text.firstDeck }}</AppButton>
    </section>
    <p v-if="decks" class="muted hint">{{ text.dropHint }}</p>
    <ImportDialog ref="importer" kind="headline" :add="createFromFile" @added="openCreated" />
    <SubjectDialog v-if="dialog" :deck-for @close="dialog = null" @refused="dropCreated" @started="review" />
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
