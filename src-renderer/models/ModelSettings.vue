<script setup lang="ts">
import { CircleCheck, CircleDashed } from 'lucide-vue-next';
import { computed, onMounted, useId, useTemplateRef } from 'vue';
import { auditionText } from '@shared/text/auditions';
import { modelText as text } from '@shared/text/models';
import AppButton from '../components/AppButton.vue';
import AppSelect from '../components/AppSelect.vue';
import { kept } from '../kit/kept';
import { useDialogs } from '../stores/dialogs';
import { useSettings } from '../stores/settings';
import ModelDownloads from './ModelDownloads.vue';
import ModelList from './ModelList.vue';
import { keepLooking, useOllama } from './use-ollama';

const settings = useSettings();
const ollama = useOllama();
const id = useId();
keepLooking();

const dialogs = useDialogs();
const root = useTemplateRef('root');
onMounted(() => {
  if (dialogs.wantsModels) root.value?.scrollIntoView();
  dialogs.wantsModels = false;
});

const running = computed(() => ollama.status?.state === 'running');
const summary = computed(() => {
  const { status } = ollama;
  return status ? text.states[status.state](status.address?.replace('http://', '') ?? '') : text.looking;
});
const advice = computed(() => {
  const { status, failure } = ollama;
  if (failure) return [text.lookFailed(failure)];
  if (!status) return [];
  const { state, remote, ignoredVariable } = status;
  const byState = {
    running: remote && text.remote,
    absent: remote ? text.howToReach : text.howToGet,
    'bad-address': text.addressExample,
  };
  const invitation = status.models.some(({ card }) => !card) && auditionText.invitation;
  return [byState[state], ignoredVariable && text.ignoredVariable, invitation].filter(Boolean);
});

// Half an address is never contacted, so what is being typed is kept apart from the setting.
const typed = kept<string | null>('ollama-address', null);
const address = computed({
  get: () => typed.value ?? settings.values.ollamaHost,
  set: (value) => (typed.value = value),
});
const isPending = computed(() => address.value.trim() !== settings.values.ollamaHost);

async function useAddress(ollamaHost: string): Promise<void> {
  if (!(await settings.change({ ollamaHost }))) return;
  typed.value = null;
  ollama.status = null;
  await ollama.lookAgain();
}
</script>

<template>
  <section ref="root" class="models" :aria-labelledby="id">
    <header>
      <h3 :id>{{ text.heading }}</h3>
      <p class="muted">{{ text.intro }}</p>
    </header>

    <div class="server">
      <div class="state" :class="{ running }" role="status">
        <component :is="running ? CircleCheck : CircleDashed" aria-hidden="true" />
        <div>
          <strong>{{ summary }}</strong>
          <p v-for="line in advice" :key="String(line)" class="muted">{{ line }}</p>
        </div>
      </div>
      <ModelList v-if="ollama.status?.models.length" :models="ollama.status.models" />
      <ModelDownloads v-if="running || ollama.pull" />
    </div>

    <AppSelect
      v-if="ollama.names.length > 0 || settings.values.judgeModel"
      :model-value="settings.values.judgeModel"
      :label="text.judge"
      :hint="ollama.hintFor(settings.values.judgeModel, ['stories', 'judge']) || text.judgeHint"
      :options="ollama.choices(text.builtInEditor, settings.values.judgeModel)"
      @update:model-value="settings.change({ judgeModel: $event })"
    />

    <div class="address">
      <div>
        <label :for="`${id}-address`">{{ text.address }}</label>
        <p :id="`${id}-hint`" class="muted">{{ text.addressHint }}</p>
      </div>
      <input
        :id="`${id}-address`"
        v-model="address"
        class="input"
        maxlength="200"
        spellcheck="false"
        autocapitalize="off"
        :placeholder="text.thisComputer"
        :aria-describedby="`${id}-hint`"
        :aria-invalid="ollama.status?.state === 'bad-address'"
        @change="useAddress(address.trim())"
      />
    </div>
    <AppButton v-if="isPending" class="way-on" size="small" @click="useAddress(address.trim())">{{
      text.useAddress
    }}</AppButton>
    <AppButton
      v-else-if="address && ollama.status && !running"
      class="way-on"
      size="small"
      @click="useAddress('')"
      >{{ text.useThisComputer }}</AppButton
    >
  </section>
</template>

<style scoped>
.models {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.9rem;
  padding-top: 1rem;
  border-top: 0.07rem solid var(--line);
}

h3 {
  font-size: 1.15rem;
}

p {
  font-size: 0.85rem;
}

.server {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.7rem;
  padding: 0.8rem 0.9rem;
  border: 0.07rem solid var(--line);
  border-radius: var(--radius);
  background: var(--bg);
}

.state {
  display: flex;
  gap: 0.5rem;
  overflow-wrap: anywhere;
}

.state svg {
  flex: none;
  width: 1.15rem;
  height: 1.45rem;
  color: var(--muted);
}

.state.running svg {
  color: var(--good);
}

strong,
label {
  font-weight: 600;
}

.address {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 1rem;
}

.way-on {
  place-self: end;
}

.address input {
  flex: none;
  width: 42%;
}
</style>
