import { defineStore } from 'pinia';
import { computed, onScopeDispose, shallowRef, watch } from 'vue';
import type { AuditionProgress, ReportCard } from '@shared/contract/auditions';
import type { OllamaStatus, PullProgress } from '@shared/contract/models';
import type { Job } from '@shared/model-jobs';
import { auditionText, jobText } from '@shared/text/auditions';
import { modelText } from '@shared/text/models';
import { ask, onEvent } from '../bridge';

export const useOllama = defineStore('ollama', () => {
  /** Null until the first answer. */
  const status = shallowRef<OllamaStatus | null>(null);
  const pull = shallowRef<PullProgress | null>(null);
  const audition = shallowRef<AuditionProgress | null>(null);
  /** Why the host could not even look. */
  const failure = shallowRef('');
  const names = computed(() => status.value?.models.map(({ name }) => name) ?? []);
  let looking: symbol | null = null;

  async function lookAgain(): Promise<void> {
    const look = (looking = Symbol());
    const reply = await ask('models.status', {});
    if (looking !== look) return;
    looking = null;
    failure.value = reply.ok ? '' : reply.error.message;
    if (!reply.ok) return;
    status.value = reply.value;
    pull.value = reply.value.pull;
    audition.value = reply.value.audition;
  }

  /** Six seats' pickers share one look. */
  const look = (): void => void (looking ?? lookAgain());

  /** A chosen model stays on offer while it is away, so that the choice can be seen and undone. */
  function choices(none: string, chosen: string): { value: string; label: string }[] {
    const away = chosen && !names.value.includes(chosen) ? [chosen] : [];
    return [
      { value: '', label: none },
      ...names.value.map((name) => ({ value: name, label: name })),
      ...away.map((name) => ({ value: name, label: status.value ? modelText.unavailable(name) : name })),
    ];
  }

  const cardOf = (model: string): ReportCard | null =>
    status.value?.models.find(({ name }) => name === model)?.card ?? null;

  /** What a model will do of these jobs, in a line. Empty for a model that is not there. */
  function hintFor(model: string, jobs: readonly Job[]): string {
    if (!names.value.includes(model)) return '';
    const trust = cardOf(model)?.trust;
    if (!trust) return auditionText.none;
    return jobs.map((job) => jobText[job][trust[job] > 0 ? 'given' : 'notGiven']).join(' ');
  }

  onEvent('modelPull', (progress) => (pull.value = progress));
  onEvent('modelAudition', (progress) => (audition.value = progress));
  for (const work of [pull, audition]) watch(work, (now) => now ?? lookAgain());

  return { status, pull, audition, failure, names, look, lookAgain, choices, cardOf, hintFor };
});

const LOOK_EVERY_MS = 3000;
let watchers = 0;
let timer: ReturnType<typeof setInterval> | undefined;

/** Keeps looking while any caller lives, so that an Ollama that starts or stops is noticed. */
export function keepLooking(): void {
  const { look } = useOllama();
  look();
  if (watchers++ === 0) timer = setInterval(look, LOOK_EVERY_MS);
  onScopeDispose(() => {
    if (--watchers === 0) clearInterval(timer);
  });
}
