<!-- Asks what a model should write about, or says what is missing for it to write at all. -->
<script setup lang="ts">
import { Settings, Sparkles } from 'lucide-vue-next';
import { computed, ref, useId } from 'vue';
import { MAX_SUBJECT } from '@shared/contract/deck-limits';
import { CAUTIOUS } from '@shared/model-jobs';
import { writerText as text } from '@shared/text/deck-writer';
import { ask } from '../bridge';
import AppButton from '../components/AppButton.vue';
import AppChoice from '../components/AppChoice.vue';
import AppDialog from '../components/AppDialog.vue';
import AppSelect from '../components/AppSelect.vue';
import { kept } from '../kit/kept';
import { keepLooking, useOllama } from '../models/use-ollama';
import { useDialogs } from '../stores/dialogs';

const COUNTS = [10, 25, 50].map((value) => ({ value, label: String(value) }));

const props = defineProps<{
  /** The deck to write into, which the shelf makes only now. It says itself what went wrong. */
  deckFor(subject: string): Promise<string | undefined>;
}>();
const emit = defineEmits<{ close: []; refused: []; started: [deck: string] }>();

const ollama = useOllama();
const dialogs = useDialogs();
const id = useId();
keepLooking();

const order = kept('deck-subject', { subject: '', model: '', count: 25 });
const isStarting = ref(false);
const refusal = ref('');

const models = computed(() => ollama.status?.models ?? []);
/** Undefined for a model that has had no audition. */
const trustIn = (name: string): number | undefined => ollama.cardOf(name)?.trust.decks;
const model = computed({
  get() {
    const ranked = ollama.names.toSorted(
      (a, b) => (trustIn(b) ?? CAUTIOUS.decks) - (trustIn(a) ?? CAUTIOUS.decks),
    );
    return ollama.names.includes(order.value.model) ? order.value.model : (ranked[0] ?? '');
  },
  set: (name) => (order.value.model = name),
});
const isAble = computed(() => model.value !== '' && trustIn(model.value) !== 0);
const caveat = computed(() => {
  if (!ollama.status) return ollama.failure || text.looking;
  if (ollama.status.state !== 'running') return text.noOllama;
  if (models.value.length === 0) return text.noModel;
  if (!isAble.value) return text.notEarned(model.value);
  return trustIn(model.value) === undefined ? text.notAuditioned(model.value) : '';
});
const canStart = computed(() => isAble.value && order.value.subject.trim() !== '' && !isStarting.value);

async function start(): Promise<void> {
  if (!canStart.value) return;
  isStarting.value = true;
  const { subject, count } = order.value;
  const deck = await props.deckFor(subject.trim());
  const reply = deck && (await ask('decks.write', { id: deck, subject, count, model: model.value }));
  isStarting.value = false;
  if (!reply) return;
  if (reply.ok) return emit('started', reply.value.deck);
  refusal.value = reply.error.message;
  emit('refused');
}
</script>

<template>
  <AppDialog open :title="text.title" :description="text.intro" @update:open="emit('close')">
    <form :id @submit.prevent="start">
      <div class="subject">
        <label :for="`${id}-subject`">{{ text.subject }}</label>
        <input
          :id="`${id}-subject`"
          v-model="order.subject"
          class="input"
          :maxlength="MAX_SUBJECT"
          :aria-describedby="`${id}-hint`"
          dir="auto"
          autocomplete="off"
          @input="refusal = ''"
        />
        <p :id="`${id}-hint`" class="muted">{{ text.subjectHint }}</p>
        <div class="ideas" role="group" :aria-label="text.ideasLabel">
          <AppButton v-for="idea in text.ideas" :key="idea" size="small" @click="order.subject = idea">{{
            idea
          }}</AppButton>
        </div>
      </div>
      <AppChoice v-model="order.count" :label="text.count" :options="COUNTS" />
      <AppSelect
        v-if="models.length > 0"
        v-model="model"
        :label="text.model"
        :options="ollama.names.map((name) => ({ value: name, label: name }))"
      />
      <p v-if="caveat" class="caveat" role="status">
        {{ caveat }}
        <AppButton v-if="ollama.status" size="small" :icon="Settings" @click="dialogs.showModels">{{
          text.openSettings
        }}</AppButton>
      </p>
      <p v-if="refusal" class="refusal" role="alert">{{ refusal }}</p>
    </form>
    <template #actions>
      <AppButton @click="emit('close')">{{ text.cancel }}</AppButton>
      <AppButton variant="primary" type="submit" :form="id" :icon="Sparkles" :disabled="!canStart">{{
        text.start
      }}</AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
form,
.subject {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.8rem;
}

.subject {
  gap: 0.4rem;
}

label,
.refusal {
  font-weight: 600;
}

input {
  font: 600 1.25rem var(--font-display);
}

p {
  font-size: 0.875rem;
  overflow-wrap: anywhere;
}

.ideas {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
}

.ideas .app-button {
  border-radius: 2rem;
  font-weight: 500;
}

.caveat {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem 0.8rem;
  padding: 0.6rem 0.8rem;
  border-radius: var(--radius);
  background: var(--sunken);
}

.caveat .app-button {
  flex: none;
}

.refusal {
  color: var(--bad);
}

@media (max-width: 500px) {
  .caveat {
    flex-wrap: wrap;
  }
}
</style>
