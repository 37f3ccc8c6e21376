<script setup lang="ts">
import { Sparkles, X } from 'lucide-vue-next';
import { shallowRef, watch } from 'vue';
import { withoutStaleLinks, type NotedCell } from '@shared/card-notes';
import type { NoteReading } from '@shared/contract/card-notes';
import { MAX_LINKS, MAX_NOTE } from '@shared/contract/deck-limits';
import { noteText as text } from '@shared/text/card-notes';
import { ask } from '../bridge';
import AppButton from '../components/AppButton.vue';

const { cell } = defineProps<{ cell: NotedCell; canWiden: boolean; isWidening: boolean }>();
const emit = defineEmits<{ change: [change: Partial<NotedCell>]; widen: []; done: [] }>();

/** The cell as it last had links, so that they come back if a change to the note is typed back. */
let linked = cell;
function type(note: string): void {
  if (cell.links) linked = cell;
  emit('change', { note, links: withoutStaleLinks(linked, { ...linked, note }).links });
}

function removeLink(link: string): void {
  linked = { ...cell, links: cell.links?.filter((each) => each !== link) };
  emit('change', { links: linked.links });
}

const reading = shallowRef<NoteReading | null>(null);
let isReading = false;
/** One request at a time, however fast the typing. */
async function read(): Promise<void> {
  if (isReading) return;
  isReading = true;
  const asked = JSON.stringify(cell);
  const reply = await ask('decks.readNote', JSON.parse(asked) as NotedCell);
  reading.value = reply.ok ? reply.value : null;
  isReading = false;
  if (JSON.stringify(cell) !== asked) await read();
}
watch(() => JSON.stringify(cell), read, { immediate: true });

const isUnsaid = (link: string): boolean => reading.value?.unsaid.includes(link) ?? false;
const marksOf = (link: string) => (isUnsaid(link) ? { class: 'unsaid', title: text.unusable(link) } : {});
</script>

<template>
  <section class="note-field">
    <h3 dir="auto">{{ cell.text }}</h3>
    <textarea
      class="input"
      :value="cell.note ?? ''"
      :aria-label="text.noteOn(cell.text)"
      :placeholder="text.example"
      :maxlength="MAX_NOTE"
      rows="1"
      dir="auto"
      @input="type(($event.target as HTMLTextAreaElement).value)"
      @keydown.enter="$event.isComposing || ($event.preventDefault(), emit('done'))"
    />
    <div class="links">
      <ul v-if="reading?.words.length || cell.links" :aria-label="text.linksThrough">
        <li class="muted caption" aria-hidden="true">{{ text.linksThrough }}</li>
        <li v-for="word in reading?.words" :key="word" class="chip" v-bind="marksOf(word)">{{ word }}</li>
        <li v-for="link in cell.links" :key="`+${link}`" class="chip idea" v-bind="marksOf(link)">
          {{ link }}
          <AppButton
            variant="ghost"
            size="small"
            :icon="X"
            :label="text.removeLink(link)"
            @click="removeLink(link)"
          />
        </li>
      </ul>
      <p v-if="cell.note && !cell.links && reading?.words.every(isUnsaid)" class="muted">
        {{ text.nothingUsable }}
      </p>
      <AppButton
        v-if="canWiden && cell.note && (cell.links?.length ?? 0) < MAX_LINKS"
        variant="ghost"
        size="small"
        class="widen"
        :icon="Sparkles"
        :aria-disabled="isWidening"
        @click="isWidening || emit('widen')"
      >
        {{ isWidening ? text.widening : text.widen }}
      </AppButton>
    </div>
  </section>
</template>

<style scoped>
.note-field,
.links {
  display: grid;
  gap: 0.4rem;
}

h3 {
  font-size: 1.1rem;
  overflow-wrap: anywhere;
}

textarea {
  font: 600 1.4rem / 1.15 var(--font-hand);
  resize: none;
  field-sizing: content;
}

textarea::placeholder {
  opacity: 0.6;
}

.links {
  justify-items: start;
  min-height: 1.7rem;
  font-size: 0.85rem;
}

ul {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.3rem;
  margin: 0;
  padding: 0;
  list-style: none;
}

.chip {
  display: flex;
  align-items: center;
  min-height: 1.7rem;
  padding-inline: 0.65rem;
  border-radius: 1rem;
  background: var(--sunken);
  font-weight: 550;
}

.idea {
  padding-inline-end: 0;
  background: var(--accent-soft);
}

@media (pointer: fine) {
  .idea .app-button {
    min-width: 1.7rem;
    min-height: 1.7rem;
    border-radius: 1rem;
  }
}

.unsaid {
  outline: 0.07rem dashed var(--muted);
  outline-offset: -0.07rem;
  background: none;
  color: var(--muted);
}

.widen {
  margin-inline-start: -0.5rem;
  padding-inline: 0.5rem;
  color: var(--accent);
}
</style>
