<script setup lang="ts">
import { Download } from 'lucide-vue-next';
import { computed, ref, watch } from 'vue';
import {
  modelText as text,
  RECOMMENDED_NAMES,
  recommendedText,
  type RecommendedName,
} from '@shared/text/models';
import { ask } from '../bridge';
import AppButton from '../components/AppButton.vue';
import ProgressBar from '../components/ProgressBar.vue';
import { toast } from '../kit/toasts';
import { useOllama } from './use-ollama';

const ollama = useOllama();
const offered = computed(() => RECOMMENDED_NAMES.filter((name) => !ollama.names.includes(name)));
const hasNone = computed(() => ollama.names.length === 0);
const problem = ref('');
/** Whether this screen will hear how the download ends, which after a reload it does not. */
let isFollowed = false;
/** The button turns into Cancel only once the host reports progress, which a second click can beat. */
let isAsked = false;

/** The download goes on after Settings is closed, so its end is also a toast. */
async function download(model: RecommendedName): Promise<void> {
  if (isAsked) return;
  problem.value = '';
  isFollowed = isAsked = true;
  const reply = await ask('models.pull', { model });
  isAsked = false;
  if (!reply.ok) toast((problem.value = reply.error.message), 'problem');
  else if (reply.value) toast(text.downloaded(model));
}

function cancel(): void {
  isFollowed = true;
  void ask('models.cancel', { job: 'pull' });
}

watch(
  () => ollama.pull,
  async (now, before) => {
    if (now || !before || isFollowed) return;
    await ollama.lookAgain();
    if (!ollama.names.includes(before.model)) problem.value = text.downloadEnded;
  },
);

const isPulling = (model: string): boolean => ollama.pull?.model === model;
</script>

<template>
  <component
    :is="hasNone ? 'div' : 'details'"
    v-if="offered.length > 0"
    class="downloads"
    v-bind="!hasNone && ollama.pull ? { open: true } : {}"
  >
    <p v-if="hasNone">{{ text.noModels }}</p>
    <summary v-else>{{ text.moreModels }}</summary>
    <div v-for="name in offered" :key="name" class="offer">
      <div class="about">
        <strong>{{ recommendedText[name].title }}</strong>
        <template v-if="ollama.pull && isPulling(name)">
          <ProgressBar
            :label="text.downloading(recommendedText[name].title)"
            :max="ollama.pull.total"
            :value="ollama.pull.completed"
          />
          <p class="muted">{{ text.progress(ollama.pull.completed, ollama.pull.total) }}</p>
        </template>
        <p v-else class="muted">{{ recommendedText[name].blurb }}</p>
      </div>
      <AppButton
        size="small"
        :icon="isPulling(name) ? undefined : Download"
        :label="isPulling(name) ? undefined : text.downloadOf(recommendedText[name].title)"
        :disabled="ollama.pull !== null && !isPulling(name)"
        @click="isPulling(name) ? cancel() : download(name)"
      >
        {{ isPulling(name) ? text.cancel : text.download }}
      </AppButton>
    </div>
    <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
  </component>
</template>

<style scoped>
.downloads {
  padding-top: 0.6rem;
  border-top: 0.07rem solid var(--line);
}

p,
summary {
  font-size: 0.85rem;
}

summary {
  color: var(--muted);
  cursor: pointer;
}

.offer {
  display: flex;
  align-items: center;
  gap: 0.9rem;
  margin-top: 0.6rem;
}

.offer button {
  flex: none;
}

.about {
  flex: 1;
  min-width: 0;
  font-variant-numeric: tabular-nums;
}

strong {
  font-weight: 600;
}

.problem {
  margin-top: 0.6rem;
  color: var(--bad);
  overflow-wrap: anywhere;
}
</style>
